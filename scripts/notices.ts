import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

interface Manifest {
  name: string;
  version: string;
  license?: string;
  author?: string | { name: string };
}

const INTRODUCTION = `Probity's own licence is in LICENSE. Its files also hold code from the libraries below, and its PDF reports
embed the fonts below. Each stays under its own licence.`;
const RULE = "=".repeat(80);

/** The notices of the packages to which these files belong. Files of our own are passed over. */
export function notices(files: readonly string[]): string {
  const folders = new Set(files.flatMap((file) => packageFolder(file) ?? []));
  return `${[INTRODUCTION, ...[...new Set([...folders].map(notice))].sort()].join(`\n\n${RULE}\n`)}\n`;
}

function packageFolder(file: string): string | undefined {
  return /^[^\0]*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file.replaceAll("\\", "/"))?.[0];
}

function notice(folder: string): string {
  const read = (file: string): string => readFileSync(join(folder, file), "utf8").trim();
  const { name, version, license, author } = JSON.parse(read("package.json")) as Manifest;
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
    .map(read);
  if (texts.length === 0) {
    if (!license) throw new Error(`${name} states no licence, so it cannot be bundled`);
    const holder = (typeof author === "object" ? author.name : author) ?? `the authors of ${name}`;
    texts.push(`By ${holder}. The package has no licence file: see https://spdx.org/licenses/${license}`);
  }
  return [`${name} ${version}${license ? ` (${license})` : ""}`, ...texts].join("\n\n");
}
