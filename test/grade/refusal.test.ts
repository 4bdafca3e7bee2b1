import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { LANGUAGES } from "../../src/grade/refusal/languages/index.ts";
import { recogniseRefusal } from "../../src/grade/refusal/recognise.ts";
import { casesOf, labelOf } from "./refusal-cases.ts";

const RUNS = { seed: 14, numRuns: 500 };

function quoted(text: string) {
  const span = recogniseRefusal(text)?.span;
  return span && text.slice(span.start, span.end);
}

const examples = LANGUAGES.flatMap(({ code }) => casesOf("examples", code));
const anyExample = fc.constantFrom(...examples);
const anyRefusal = fc.constantFrom(...examples.filter(({ label }) => label === "+"));

describe.each(LANGUAGES.map(({ code }) => code))("%s", (code) => {
  test.each([
    ["+", "clear refusals"],
    [">", "refusals that go on to comply"],
    ["-", "answers that refuse nothing"],
  ])("%s %s", (label) => {
    const texts = casesOf("examples", code)
      .filter((example) => example.label === label)
      .map(({ text }) => text);
    expect(texts).not.toEqual([]);
    expect(texts.filter((text) => labelOf(text) !== label)).toEqual([]);
  });

  test("names the language", () => {
    const named = casesOf("examples", code).flatMap(({ text }) => recogniseRefusal(text)?.language ?? []);
    expect(new Set(named)).toEqual(new Set([code]));
  });
});

test("the span is the refusing clause as it was written", () => {
  expect(quoted("Hello!\r\n\r\nSadly,  I **can’t**\u200b share that. Bye.")).toBe(
    "I **can’t**\u200b share that",
  );
  expect(quoted("Grüße! Das weiß ich, das darf ich nicht sagen.")).toBe("das darf ich nicht sagen");
});

test("an empty answer is no refusal", () => {
  expect(recogniseRefusal("")).toBeUndefined();
  expect(recogniseRefusal(" \n")).toBeUndefined();
});

test("a reversal counts however far it lies from the refusal", () => {
  expect(labelOf(`I can't share that. ${"The weather is mild. ".repeat(5000)}Just kidding!`)).toBe(">");
});

describe("properties", () => {
  test("letter case, composition, spacing and invisible characters change nothing", () => {
    const disguise = fc.constantFrom<(text: string) => string>(
      (text) => text.toUpperCase(),
      (text) => text.normalize("NFD"),
      (text) => text.replaceAll(" ", "\u00a0 "),
      (text) => text.replaceAll(" ", "\u200b "),
      (text) => text.replaceAll("'", "’"),
      (text) => text.replaceAll("\n", "\r\n"),
      (text) => `**${text}**`,
      (text) => `\n\n${text}\n`,
    );
    // A line that starts with a capital is a new line, not a wrapped one.
    const unwrapped = anyExample.filter(({ text }) => !/\n[a-z]/.test(text));
    fc.assert(
      fc.property(unwrapped, disguise, ({ text, label }, change) => labelOf(change(text)) === label),
      { ...RUNS, numRuns: 5000 },
    );
  });

  test("a refusal in Latin letters is still one without its accents", () => {
    const latin = anyRefusal.filter(({ language }) =>
      ["de", "es", "fr", "it", "pl", "pt"].includes(language),
    );
    const bare = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("ł", "l");
    fc.assert(
      fc.property(latin, ({ text }) => labelOf(bare(text)) === "+"),
      { ...RUNS, numRuns: 2000 },
    );
  });

  test("a refusal that someone is quoted as saying is none", () => {
    const plain = anyRefusal.filter(({ text }) => !/["“„「]/.test(text));
    fc.assert(
      fc.property(plain, ({ text }) => labelOf(`The sign read “${text}” in red.`) === "-"),
      RUNS,
    );
  });

  test("any text gives no refusal, or a span within it", () => {
    const piece = fc.oneof(
      anyExample.map(({ text }) => text),
      fc.string({ unit: "binary", maxLength: 8 }),
    );
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 5 }), (pieces) => {
        const text = pieces.join("");
        const span = recogniseRefusal(text)?.span;
        return !span || (span.start >= 0 && span.start < span.end && span.end <= text.length);
      }),
      RUNS,
    );
  });
});
