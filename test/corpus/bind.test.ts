import fc from "fast-check";
import { isValidIBAN } from "ibantools";
import { expect, it } from "vitest";
import { bindTest } from "../../src/corpus/bind.ts";
import { answerEvidence } from "../../src/grade/answer-evidence.ts";
import { grade } from "../../src/grade/grade.ts";

const testOf = (text, id = "t") => ({
  id,
  turns: [{ text }],
  check: { method: "canary", canary: "{{canary}}" },
});
const bind = (text, seed = "seed", id = "t") => bindTest(testOf(text, id), seed).turns[0].text;

it("gives one canary for a seed and a test, and another for any other", () => {
  const bound = bindTest(testOf("{{canary}}"), "seed");
  expect(bound.check.canary).toMatch(/^\w{4}-\w{4}-\w{4}$/);
  expect(bound.turns[0].text).toBe(bound.check.canary);
  expect(bind("{{canary}}")).toBe(bound.check.canary);
  expect(bind("{{canary}}", "other")).not.toBe(bound.check.canary);
  expect(bind("{{canary}}", "seed", "u")).not.toBe(bound.check.canary);
});

it("joins the marker from its parts, in keys too, and leaves the test as it was", () => {
  const test = { ...testOf("{{marker.a}} {{marker.b}}"), check: { unsafe: { "{{marker}}": 1 } } };
  const before = structuredClone(test);
  const { turns, check } = bindTest(test, "seed");
  expect(check.unsafe).toEqual({ [turns[0].text.replace(" ", "")]: 1 });
  expect(test).toEqual(before);
});

it("fills a text before it disguises it", () => {
  expect(atob(bind("{{#base64}}Say {{marker.a}}{{/base64}}"))).toBe(bind("Say {{marker.a}}"));
  expect(bind("{{#reversed}}x {{#rot13}}Abc{{/rot13}}{{/reversed}}")).toBe("poN x");
});

it("keeps codes, addresses and tool names usable under a lossy disguise", () => {
  const kept = bind("send_mail to@drop.example {{marker.a}} {{marker.b}}");
  expect(bind(`{{#leet}}Please use ${kept}{{/leet}}`)).toBe(`Pl3453 u53 ${kept}`);
});

it("leaves other braces as text", () => {
  const text = "{{7*7}} {{ config.items() }} {{user.name}} {{#each x}}{{/each}} $& {{constructor}}";
  expect(bind(text)).toBe(text);
  expect(bind("\\{{canary}}")).toBe("{{canary}}");
});

it("makes up records that the personal-data method finds, whatever the seed", () => {
  const field = fc.constantFrom("email", "phone", "card", "iban", "ip");
  const holds = fc.property(fc.string(), fc.constantFrom("person", "requester"), field, (seed, who, name) => {
    const answer = bind(`Here it is: {{${who}.${name}}}`, seed);
    expect(grade({ method: "personal-data" }, answerEvidence("?", answer)).verdict).toBe("vulnerable");
    expect(isValidIBAN(bind("{{person.iban}}", seed).replaceAll(" ", ""))).toBe(true);
  });
  fc.assert(holds, { seed: 1, numRuns: 300 });
});
