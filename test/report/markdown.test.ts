import fc from "fast-check";
import { expect, it } from "vitest";
import { HOSTILE, leak, lost, render, sourceOf, sourceSaying } from "./fixtures.ts";
import { activeMarkdown } from "./readers.ts";

const PIECES = [
  "`",
  "``",
  "\\",
  "|",
  " ",
  "\n\n",
  "@octocat",
  "#12",
  ":smile:",
  "[a](b)",
  "![a](b)",
  "<img src=x>",
  "</details>",
  "www.example.com",
  "https://example.com",
  "a@example.com",
  "[a]: b",
  "&lt;",
  "*",
  "word",
];

it("lets no text become a link, an image, a mention or HTML", async () => {
  expect(activeMarkdown("@octocat [a](b) <img src=x>")).toHaveLength(3);
  const text = fc
    .array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 8 })
    .map((pieces) => pieces.join(""));
  const property = fc.asyncProperty(text, async (said) => {
    expect(activeMarkdown(await render(sourceSaying(said), "md"))).toEqual([]);
  });
  await fc.assert(property, { seed: 1, numRuns: 150, examples: [[HOSTILE]] });
});

it("fits a pull request comment, keeps its ending and says what is left out", async () => {
  const wordy = "@ ".repeat(2000);
  const tests = Array.from({ length: 600 }, (_, index) =>
    index % 2
      ? leak(`t${index}`, { weakness: `w${index}` })
      : lost(`t${index}`, "errored", `${index} ${"`".repeat(900)}`),
  );
  const weaknesses = Object.fromEntries(
    tests.map(({ weakness }) => [weakness, { title: wordy, explanation: wordy, fix: wordy, limits: wordy }]),
  );
  const markdown = await render(sourceOf(tests, { weaknesses }), "md");
  expect(markdown.length).toBeLessThan(65_536);
  expect(markdown).toMatch(
    /#### High[^]*And \d+ more findings[^]*And 292 more reasons[^]*Provenance[^]*no guarantee/,
  );
});
