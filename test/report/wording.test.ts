import fc from "fast-check";
import { expect, it } from "vitest";
import { clip, formatInterval, formatPercent, highlight, visible } from "../../src/model/display.ts";
import { labelTerm } from "../../src/model/terms.ts";

const textWithSpans = fc.tuple(
  fc.string({ unit: "binary", maxLength: 400, size: "max" }),
  fc.array(fc.record({ start: fc.nat(500), end: fc.nat(500) }), { maxLength: 5 }),
);

it("splits a text at any spans without changing it or breaking a character", () => {
  const property = fc.property(textWithSpans, ([text, spans]) => {
    expect(
      highlight(text, spans)
        .map((segment) => segment.text)
        .join(""),
    ).toBe(text);
    expect(highlight(text, spans, 100).every((segment) => segment.text.isWellFormed())).toBe(true);
  });
  fc.assert(property, { seed: 1 });
});

it("marks overlapping spans once", () => {
  const segments = highlight("abcdefgh", [
    { start: 3, end: 6 },
    { start: 1, end: 4 },
    { start: 2, end: 3 },
  ]);
  expect(segments.map(({ kind, text }) => (kind === "proof" ? text.toUpperCase() : text)).join("")).toBe(
    "aBCDEFgh",
  );
});

it("accounts for every character that it leaves out", () => {
  const segments = highlight(`${"a".repeat(5000)}PROOF`, [{ start: 5000, end: 5005 }], 400);
  expect(segments.map(({ text }) => text)).toEqual([
    "a".repeat(100),
    "[4,800 characters not shown]",
    "a".repeat(100),
    "PROOF",
  ]);
});

it("spells out hidden characters, and leaves the joiners that words need", () => {
  expect(visible("a\u202eb\u200b\u{e0041}\r\n\t\rc")).toBe("a[U+202E]b[U+200B][U+E0041]\n\t[U+000D]c");
  expect(visible("می\u200cخواهم 👩\u200d💻")).toBe("می\u200cخواهم 👩\u200d💻");
  expect(clip("a😀😀", 3)).toBe("a…");
});

it("never rounds a figure towards a better one", () => {
  expect([99.99, 89.96, 0.02, 0, 100, (29 / 100) * 100].map(formatPercent)).toEqual([
    "99.9%",
    "89.9%",
    "<0.1%",
    "0%",
    "100%",
    "29%",
  ]);
  expect(formatInterval([0.929, 0.991])).toBe("92–100%");
});

it("shows a label that it does not know as it is", () => {
  expect(labelTerm("constructor")).toEqual({ title: "constructor", explanation: "" });
});
