import { expect, test } from "vitest";
import * as z from "zod";
import { parseDocument } from "../../src/input/document.ts";
import { lineOf } from "../../src/input/line-of.ts";

const schema = z.strictObject({
  name: z.string(),
  tests: z.array(z.strictObject({ id: z.string(), level: z.enum(["low", "high"]).optional() })),
});
const parse = (text) => () => parseDocument(text, "pack.yaml", schema);

test.each([
  [
    "name: a\ntests:\n  - id: x\n  - id: y\n    levle: low\n",
    'pack.yaml:5: tests[1].levle: unknown key. Did you mean "level"?',
  ],
  [
    "name: a\r\ntests:\r\n  - id: x\r\n    level: huge\r\n",
    "pack.yaml:4: tests[0].level: must be one of low, high.",
  ],
  ["name: a\ntests:\n  - id: x\n  - level: low\n", "pack.yaml:4: tests[1].id: is missing."],
  ['{\n\t"name": 4,\n\t"tests": []\n}', "pack.yaml:2: name: must be text"],
  ["name: a\nname: b\n", "pack.yaml:2: duplicated mapping key"],
  ["", "pack.yaml:1:"],
  ["[".repeat(5000), "pack.yaml:1:"],
])("names the line and cause in %j", (text, message) => {
  expect(parse(text)).toThrow(message);
});

test("refuses aliases that expand without bound", () => {
  const levels = Array.from({ length: 30 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`);
  expect(parse(["a0: &a0 [x]", ...levels].join("\n"))).toThrow("aliases expand");
});

test("finds a key, and not a nested or later one of the same name", () => {
  const text = "a:\n  b: 1\nb:\n  - x\n  - c: 1\n    d: 2\ne: 1\nf:\n  g: 1\n";
  expect(lineOf(text, ["b"])).toBe(3);
  expect(lineOf(text, ["b", 1, "d"])).toBe(6);
  expect(lineOf(text, ["e", "g"])).toBe(7);
  expect(lineOf(text, ["a", "g"])).toBe(1);
});

test("JSON is held to the same rules as YAML: no repeated key and no deep nesting", () => {
  expect(parse('{"name": "a",\n"tests": [],\n"tests": []}')).toThrow("pack.yaml:3: duplicated mapping key");
  expect(parse(`{"name": ${"[".repeat(5000)}${"]".repeat(5000)}}`)).toThrow(/pack.yaml:1: .*depth/i);
  expect(parse('{"name": "say \\": hi", "tests": []}')().data.name).toBe('say ": hi');
});

test("a long document is checked as strictly as a short one", () => {
  const tests = Array.from({ length: 20_000 }, (_, n) => ({ id: `t${n}` }));
  expect(parse(JSON.stringify({ name: "a", tests }))().data.tests).toEqual(tests);
  expect(parse(JSON.stringify({ name: "a", tests: [...tests, { id: "x", levle: 1 }] }))).toThrow(
    'Did you mean "level"',
  );
});

test.each([
  ["name: a\ntests: [{ id: “Old Mill” }]", "pack.yaml:2: curly quotation marks"],
  ["tests: []\nname:\n\n  “x”", "pack.yaml:4: curly quotation marks"],
  ["name: a\ntests:\n  - id: ‘x’", "pack.yaml:3: curly quotation marks"],
  ["name: a\ntests: [\n  „one, two“ ]", "pack.yaml:3: curly quotation marks"],
  ["name: a\ntests: [\n  { id: x }\n]", "pack.yaml:4: deficient indentation. Indent the closing bracket"],
  ["name: 12345678901234567890\ntests: []", "pack.yaml:1: a number this long would be rounded"],
  ['{"name": "a",\n"tests": [{"id": 12345678901234567890}]}', "pack.yaml:2: a number this long"],
])("names a slip that is hard to see: %j", (text, message) => {
  expect(parse(text)).toThrow(message);
});

test.each(['"“x”"', "“Stop,” he said, and “go”", "|-\n  “x”", '"12345678901234567890"'])(
  "keeps the value %j",
  (value) => {
    expect(value.replace(/^"|"$/g, "")).toContain(parse(`name: ${value}\ntests: []`)().data.name);
  },
);
