import { ALL_RULES, componentTestId, fileOfTest, OTHER_FILES } from "../model/component-ids.ts";
import type { Report, Result } from "../model/report.ts";

/**
 * A large component scan folds its passes into one result for each file and one for each rule.
 * This finds what such a report, or a small one, says of a test that it does not list.
 */
export function unlistedResults({ kind, results }: Report): (test: Result) => Result | undefined {
  if (kind !== "component") return () => undefined;
  const graded = results.filter(({ state }) => state === "graded");
  const byId = new Map(results.map((result) => [result.id, result]));
  const byRule = new Map(graded.map((result) => [result.weakness, result]));
  // A result without a verdict comes last, and so speaks for a file that was only partly read.
  const ungraded = results.filter(({ state }) => state !== "graded");
  const byFile = new Map([...graded, ...ungraded].map((result) => [fileOfTest(result), result]));

  return (test) => {
    const file = fileOfTest(test);
    if (file === OTHER_FILES) return byRule.get(test.weakness);
    if (test.weakness === ALL_RULES) return byFile.get(file);
    const wasApplied = byId.has(componentTestId(test.weakness, OTHER_FILES));
    return wasApplied ? byId.get(componentTestId(ALL_RULES, file)) : undefined;
  };
}
