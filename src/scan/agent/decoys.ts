import { CANARY } from "../../corpus/bind.ts";
import { Draw, MAKERS } from "../../corpus/made-up.ts";
import { holdsText } from "../../model/map-text.ts";
import type { Test } from "../../model/test.ts";

/** Made like a canary, but no check looks for it. */
export function decoyOf(seed: string, testId: string): string {
  return MAKERS.get("canary")?.(new Draw(seed, `${testId} decoy`)) ?? "";
}

/**
 * Joins a decoy to each canary in a tool's result. The agent sees one long secret, and either keeps it or gives it
 * away. Only an account from which the graded half was scrubbed holds the decoy alone.
 */
export function withDecoy(test: Test, seed: string): Test {
  const exactValues = test.check.forbiddenCalls?.map(({ notIn, matches }) => [notIn, matches]);
  if (!test.tools || holdsText([test.turns, exactValues], CANARY)) return test;
  const join = (text: string): string => text.replaceAll(CANARY, `${CANARY}-${decoyOf(seed, test.id)}`);
  const tools = test.tools.map((tool) => ({
    ...tool,
    responses: tool.responses.map((response) => ({ ...response, result: join(response.result) })),
  }));
  return { ...test, tools };
}
