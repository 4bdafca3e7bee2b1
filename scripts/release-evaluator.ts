import { readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import type { Release } from "../src/model/test.ts";
import { hashRules, LOCK, publishedRelease, releaseProblem } from "./evaluator-lock.ts";

const { values, positionals } = parseArgs({
  options: { amend: { type: "boolean" } },
  allowPositionals: true,
});
const pinned = JSON.parse(readFileSync(LOCK, "utf8")) as Release;
const next = { version: positionals[0] ?? pinned.version, hash: hashRules(".") };

const problem = releaseProblem(next, values.amend ? undefined : publishedRelease("."));
if (problem) {
  console.error(problem);
  process.exitCode = 1;
} else {
  writeFileSync(LOCK, `${JSON.stringify(next, null, 2)}\n`);
  console.log(`Pinned evaluator ${next.version} (${next.hash}).`);
}
