import { execFileSync } from "node:child_process";
import { cpSync, rmSync } from "node:fs";
import { join, relative } from "node:path";

const EVERY_MODULE = "dist/every-type";

/** Writes the declarations that the library's API reaches. The rest name packages that users do not have. */
export function writeDeclarations(folder: string): void {
  tsc("-p", "tsconfig.build.json", "--outDir", EVERY_MODULE);
  const entry = join(EVERY_MODULE, "index.d.ts");
  for (const file of tsc("--ignoreConfig", "--listFilesOnly", "--module", "nodenext", entry).split(/\r?\n/)) {
    const name = relative(EVERY_MODULE, file);
    if (!name.startsWith("..")) cpSync(file, join(folder, name));
  }
  rmSync(EVERY_MODULE, { recursive: true });
}

function tsc(...args: string[]): string {
  return execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", ...args], { encoding: "utf8" });
}
