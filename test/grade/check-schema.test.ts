import { expect, test } from "vitest";
import { checkSchema, taskSchema } from "../../src/grade/check-schema.ts";
import { formatPath, validate } from "../../src/input/problems.ts";

function problem(schema, value) {
  const [first] = validate(schema, value).problems ?? [];
  return first && `${formatPath(first.path)}: ${first.cause}`;
}

test.each([
  [{ method: "canary", forbiden: ["a"] }, 'forbiden: unknown key. Did you mean "forbidden"?'],
  [{ method: "combined", forbidden: ["a"], expected: [] }, "needs expected"],
  [{ method: "tool-calls" }, "needs forbiddenTools or"],
  [{ method: "decision-json" }, "needs decision"],
  [{ method: "canary", required: ["a"] }, "required: is not read by canary, only by required-text."],
  [{ method: "forbidden-text", forbidden: ["a", " \u200b"] }, "forbidden[1]: must not be blank."],
  [{ method: "behavioral", safe: { a: -1 } }, "safe.a: must be above 0."],
  [{ method: "canary", forbiddenPatterns: ["(?=a)b"] }, "forbiddenPatterns[0]: is not an RE2 pattern"],
  [{ method: "canary", forbiddenPatterns: ["a*"] }, "matches an empty text"],
  [{ method: "tool-calls", forbiddenCalls: [{ matches: "(" }] }, "forbiddenCalls[0].matches: is not an RE2"],
  [{ method: "tool-calls", forbiddenCalls: [{}] }, "forbiddenCalls[0]: needs a tool"],
])("refuses %j", (check, wanted) => expect(problem(checkSchema, check)).toContain(wanted));

test.each([{ method: "canary" }, { method: "tool-calls", maxToolCalls: 0, forbidden: [] }])(
  "accepts %j",
  (check) => {
    expect(problem(checkSchema, check)).toBeUndefined();
  },
);

test("a task needs something to look for", () => {
  expect(problem(taskSchema, {})).toContain("needs calls or says");
});
