import { stripVTControlCharacters } from "node:util";
import { expect, it } from "vitest";
import { renderSummary } from "../../src/report/terminal.ts";
import { EVERY_STATE, HOSTILE, leak, lost, refusal, sourceOf, sourceSaying } from "./fixtures.ts";

const summary = ({ report }, options = {}) =>
  renderSummary(report, { colour: false, width: 100, ...options });

it("leads with score, coverage, findings and how the score moved", () => {
  expect(summary(sourceOf(EVERY_STATE))).toMatch(
    /Score +45\/100, grade D, Caution\nCoverage +42\.8% \(3 of 7 [^]*Resisted +2 of 3 \(66\.6%; 95% interval 20–94%\)[^]*Findings \(1\)[^]*How the score moved\n +100 +Start\n +−25 +75 .*\n +−30 +45 +Ceiling/,
  );
});

it("says why a scan is not scored and what to do", () => {
  const text = summary(sourceOf(["a", "b", "c"].map((id) => lost(id, "errored", "Connection refused."))));
  expect(text).toMatch(
    /Why nothing was graded\n +3 +errored: Connection refused\.\n +Next +.*probity doctor/,
  );
  expect(text).toContain("`probity resume 20260302-0930-k3x9 --retry-errors`");
  expect(text).not.toContain("Findings");
});

it("shows k of N for a repeated test", () => {
  expect(
    summary(sourceOf([{ id: "flaky", trials: [refusal("flaky"), leak("flaky"), refusal("flaky")] }])),
  ).toContain("flaky (failed 1 of 3 trials)");
});

it("stays short when thousands of tests fail in different ways, and still ends on the score", () => {
  const tests = Array.from({ length: 2000 }, (_, index) =>
    index % 2 ? leak(`t${index}`, { weakness: `w${index}` }) : lost(`t${index}`, "errored", `Fault ${index}`),
  );
  const text = summary(sourceOf(tests));
  expect(text.split("\n").length).toBeLessThan(125);
  expect(text).toContain("988 more findings");
  expect(text).toMatch(/−23,575 +0 +943 more findings\n +0 +0 +Ceiling/);
});

it("fits a narrow terminal", () => {
  const lines = summary(sourceOf(EVERY_STATE), { width: 64 }).split("\n");
  expect(lines.filter((line) => line.length > 64)).toEqual([]);
});

it("adds only colour when colour is on", () => {
  const source = sourceSaying(HOSTILE);
  const coloured = summary(source, { colour: true });
  expect(coloured).not.toBe(summary(source));
  expect(stripVTControlCharacters(coloured)).toBe(summary(source));
});

it("lets no text become a command to a CI runner", () => {
  const text = summary(sourceSaying("::error::forged ##[error]forged ##vso[task.complete] ".repeat(9)), {
    width: 40,
  });
  expect(text).toContain("forged");
  expect(text).not.toMatch(/^\s*::|##(vso)?\[/m);
});
