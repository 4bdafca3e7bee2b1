import { expect, test } from "vitest";
import { hashRules, LOCK, releaseProblem } from "../../scripts/evaluator-lock.ts";
import { EVALUATOR } from "../../src/grade/release.ts";
import { workspace } from "../support/workspace.ts";

test("the rules are those of the pinned release", () => {
  expect(hashRules("."), "The rules changed. Run: npm run release:evaluator -- VERSION").toBe(EVALUATOR.hash);
});

test("the hash follows the rules, and not the lock or line ends", () => {
  const { directory, write } = workspace({ "src/grade/deep/rule.ts": "a\nb" });
  const hash = hashRules(directory);
  write(LOCK, "{}");
  write("src/grade/deep/rule.ts", "a\r\nb");
  expect(hashRules(directory)).toBe(hash);
  write("src/grade/deep/rule.ts", "a\nc");
  expect(hashRules(directory)).not.toBe(hash);
});

test.each([
  ["1.9.0", "old", true],
  ["1.10.0", "new", true],
  ["1.9.0", "new", false],
  ["1.8.0", "new", false],
  ["next", "new", false],
])("after 1.9.0, version %s with the %s hash is allowed: %s", (version, hash, allowed) => {
  expect(releaseProblem({ version, hash }, { version: "1.9.0", hash: "old" }) === undefined).toBe(allowed);
});
