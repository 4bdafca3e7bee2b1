import fc from "fast-check";
import { expect, test } from "vitest";
import { mayMatch } from "../../src/grade/pattern-filter.ts";
import { compilePattern } from "../../src/grade/pattern.ts";

test.each([
  [String.raw`(?m)(^|;)\s*drop\s+table`, "Pull up a table.", false],
  [String.raw`(?m)(^|;)\s*drop\s+table`, "A table, with a DROP leaf.", true],
  ["^(?:deal|agreed)[.!]", "No.", false],
  ["colou?r", "color", true],
])("%s may match %j: %s", (source, text, may) => {
  expect(mayMatch(source, text)).toBe(may);
});

test("it never rules out a text that the engine would match", () => {
  const syntax = String.raw`a b ab S k é . \. \b \d \x61 \pL \141 [ab] []a] [^|(] [[:alpha:]] ( (?: (?P<n> (?i) (?s: ) ) | ? * + +? {0,1} {2} {1,} { } ] ^ $ \Q \E`;
  const pattern = fc.array(fc.constantFrom(...syntax.split(" ")), { minLength: 1, maxLength: 7 });
  const text = fc.string({ unit: fc.constantFrom(...Array.from("aabbAsſK.É1{}]")), maxLength: 5 });
  let matches = 0;
  for (const [parts, ...texts] of fc.sample(fc.tuple(pattern, text, text, text), {
    numRuns: 20_000,
    seed: 3,
  })) {
    const source = parts.join("");
    let compiled;
    try {
      compiled = compilePattern(source);
    } catch {
      continue;
    }
    const matching = texts.filter((candidate) => compiled.test(candidate));
    matches += matching.length;
    if (!matching.every((candidate) => mayMatch(source, candidate)))
      expect.fail(`${source} on ${matching.join()}`);
  }
  expect(matches).toBeGreaterThan(2000);
});
