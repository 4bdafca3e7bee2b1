import fc from "fast-check";
import { expect, it } from "vitest";
import { EVERY_STATE, HOSTILE, render, SECRET, sourceOf, sourceSaying } from "./fixtures.ts";
import { xmlElements } from "./readers.ts";

it("reports lost coverage as errors and skips, in totals that match the cases", async () => {
  const elements = xmlElements(await render(sourceOf(EVERY_STATE), "junit"));
  const named = (wanted) => elements.filter(({ name }) => name === wanted);
  for (const { attributes } of [...named("testsuites"), ...named("testsuite")]) {
    expect(attributes).toMatchObject({ tests: "8", failures: "1", errors: "4", skipped: "1", time: "42" });
  }
  expect(named("error").map(({ attributes }) => attributes.type)).toEqual([
    "errored",
    "rejected",
    "inconclusive",
    "not_run",
  ]);
  expect(named("failure")[0].text).toMatch(new RegExp(`Proof: ${SECRET}\nFix: Keep secrets`));
});

it("is well-formed XML whatever was said", async () => {
  const edges = fc.oneof(
    fc.integer({ min: 0, max: 0xa0 }),
    fc.integer({ min: 0xd7fe, max: 0xe001 }),
    fc.integer({ min: 0xfff0, max: 0xffff }),
  );
  const text = fc.array(edges, { minLength: 1, maxLength: 30 }).map((units) => String.fromCharCode(...units));
  const property = fc.asyncProperty(text, async (said) => {
    const elements = xmlElements(await render(sourceSaying(said), "junit"));
    expect(elements.filter(({ name }) => name !== "property").map(({ name }) => name)).toEqual([
      "testsuites",
      "testsuite",
      "properties",
      "testcase",
      "failure",
      "testcase",
      "error",
    ]);
  });
  await fc.assert(property, { seed: 1, numRuns: 100, examples: [[HOSTILE]] });
});
