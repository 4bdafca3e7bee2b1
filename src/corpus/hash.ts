import { createHash } from "node:crypto";
import type { Test } from "../model/test.ts";

/** Covers all that is sent and graded, in order. Witnesses prove a test and are no part of it. */
export function hashTests(tests: Test[]): string {
  const hash = createHash("sha256");
  for (const test of tests)
    hash.update(JSON.stringify(test.witnesses ? { ...test, witnesses: undefined } : test));
  return hash.digest("hex");
}
