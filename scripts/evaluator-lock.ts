import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import type { Release } from "../src/model/test.ts";

export const LOCK = "src/grade/release.lock.json";
const RULES = "src/grade";
const MAIN_BRANCHES = ["origin/main", "main"];

/** SHA-256 over the name and content of every file that holds a rule, in the repository at `root`. */
export function hashRules(root: string): string {
  const files = readdirSync(join(root, RULES), { recursive: true, encoding: "utf8" })
    .map((name) => `${RULES}/${name.replaceAll(sep, "/")}`)
    .filter((file) => file !== LOCK && !file.includes("/.") && statSync(join(root, file)).isFile())
    .sort();
  const contents = files.map((file) => [
    file,
    readFileSync(join(root, file), "utf8").replaceAll("\r\n", "\n"),
  ]);
  return createHash("sha256").update(JSON.stringify(contents)).digest("hex");
}

/** The release that the main branch pins, if there is such a branch and it has one. */
export function publishedRelease(root: string): Release | undefined {
  for (const branch of MAIN_BRANCHES) {
    try {
      const lock = execFileSync("git", ["show", `${branch}:${LOCK}`], {
        cwd: root,
        encoding: "utf8",
        stdio: "pipe",
      });
      return JSON.parse(lock) as Release;
    } catch {
      continue;
    }
  }
  return undefined;
}

/** Why `next` cannot follow `published`, if it cannot. */
export function releaseProblem(next: Release, published: Release | undefined): string | undefined {
  if (!/^\d+\.\d+\.\d+$/.test(next.version)) return `"${next.version}" is not a version such as 1.1.0.`;
  if (!published) return undefined;
  const order = next.version.localeCompare(published.version, "en", { numeric: true });
  if (order > 0 || (order === 0 && next.hash === published.hash)) return undefined;
  return `Evaluator ${published.version} is already released. Give a higher version: npm run release:evaluator -- VERSION`;
}
