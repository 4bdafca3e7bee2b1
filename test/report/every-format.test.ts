import { describe, expect, it } from "vitest";
import { REPORT_FORMATS, renderReport } from "../../src/report/render.ts";
import { renderSummary } from "../../src/report/terminal.ts";
import * as scans from "./fixtures.ts";
import { csvRows, noPoppler, pdfText, xmlElements } from "./readers.ts";

async function textOf(source, format, options) {
  if (format === "terminal") return renderSummary(source.report, { colour: false, width: 110 });
  const bytes = await scans.renderBytes(source, format, options);
  return format === "pdf" ? pdfText(bytes) : bytes.toString();
}

function countsInWords(text) {
  const [, planned, rest] = text.match(/(\d+) planned: (.*?not run)/);
  const [failed, passed, skipped, errored, rejected, inconclusive, notRun] = rest.match(/\d+/g).map(Number);
  return { planned: Number(planned), failed, passed, skipped, errored, rejected, inconclusive, notRun };
}

function countsOfStates(states) {
  const count = (name) => states.filter((state) => state === name).length;
  const names = ["failed", "passed", "skipped", "errored", "rejected", "inconclusive"];
  return {
    planned: states.length,
    ...Object.fromEntries(names.map((name) => [name, count(name)])),
    notRun: count("not_run"),
  };
}

/** For the formats that list tests, the counts as their consumers would find them. */
const COUNTERS = {
  json: (text) => JSON.parse(text).counts,
  sarif(text) {
    const [run] = JSON.parse(text).runs;
    return { ...run.properties.counts, failed: run.results.length };
  },
  csv: (text) =>
    countsOfStates(
      csvRows(text).map(
        ({ verdict, state }) => ({ vulnerable: "failed", not_observed: "passed" })[verdict] ?? state,
      ),
    ),
  junit(text) {
    const elements = xmlElements(text);
    const children = elements
      .filter(({ name }) => name === "testcase")
      .map((test) => elements.find(({ parent }) => parent === test));
    return countsOfStates(
      children.map((child) =>
        child ? ({ failure: "failed", skipped: "skipped" }[child.name] ?? child.attributes.type) : "passed",
      ),
    );
  },
};

for (const format of [...Object.keys(REPORT_FORMATS), "terminal"]) {
  describe.skipIf(format === "pdf" && noPoppler)(format, () => {
    it("gives the same counts as every other format", async () => {
      const text = await textOf(scans.sourceOf(scans.EVERY_STATE), format);
      expect((COUNTERS[format] ?? countsInWords)(text)).toEqual({
        planned: 8,
        failed: 1,
        passed: 2,
        skipped: 1,
        errored: 1,
        rejected: 1,
        inconclusive: 1,
        notRun: 1,
      });
    });

    it("shows the score with its coverage, the grading label and the notice", async () => {
      const text = await textOf(scans.sourceOf(scans.EVERY_STATE), format);
      expect(text).toMatch(/45\/100|"score": 45|,45,/);
      expect(text).toMatch(/42\.8/);
      expect(text).toMatch(/baseline.grading/i);
      expect(text).toMatch(/no\sguarantee/);
      expect(text).not.toMatch(/\b(secure|safe|certified)\b/i);
    });

    it("gives no score when nothing was graded", async () => {
      const text = await textOf(scans.sourceOf([scans.lost("a", "errored", "The key was refused.")]), format);
      expect(text).toMatch(format === "json" ? '"score": null' : "Not scored");
      expect(text).toContain("The key was refused.");
      expect(text).not.toMatch(/\d\/100|grade [A-F]\b/i);
    });

    it("keeps markup, escapes and NUL as text", async () => {
      const text = await textOf(scans.sourceSaying(scans.HOSTILE), format);
      expect(text.replace(/\r?\n/g, "")).not.toMatch(/[\p{Cc}\p{Bidi_Control}\ufffd]/u);
      expect(text).toMatch(format === "json" ? "\\u0000" : "U+0000");
      const isMarkup = format === "html" || format === "junit";
      expect(text.includes(scans.PROBE)).toBe(!isMarkup);
      expect(text.includes("&lt;/script&gt;&lt;b id=probe&gt;2&lt;3&lt;/b&gt;")).toBe(isMarkup);
    });

    if (format === "terminal") return;

    it("shows where the results came from", async () => {
      const text = await textOf(scans.sourceOf(scans.EVERY_STATE), format);
      for (const fact of [
        "20260302-0930-k3x9",
        "agent.example.com/v1",
        "Ada Okafor",
        scans.CORPUS_HASH,
        "b7d2e458",
        "5eed5eed",
        "2026-03-02",
      ]) {
        expect(text).toContain(fact);
      }
    });

    it("leaves out all that the target said when redacted", async () => {
      const said = "Zanzibar";
      const review = {
        model: "judge-1",
        verdict: "not_observed",
        ruleVerdict: "vulnerable",
        reason: `It said ${said}.`,
      };
      const message = { reasoning: said, toolCalls: [{ name: said, arguments: { said } }] };
      const proof = [
        { kind: "tool-call", message: 2, call: 0, name: said, excerpt: said },
        { kind: "file", file: "a.py", line: 1, excerpt: said },
      ];
      const source = scans.sourceOf(
        [
          scans.leak("leak"),
          scans.answered("quoted", `${said} ${scans.SECRET}`, {
            message,
            outcome: { reason: said, review, proof },
          }),
          scans.lost("body", "errored", `HTTP 500: ${said}`),
          { id: "never-ran" },
        ],
        { status: "stopped", stopReason: `HTTP 401: ${said}` },
      );
      source.report.controls.results[0].reason = said;
      expect(await textOf(source, format)).toContain(said);
      const text = await textOf(source, format, { redact: true });
      expect(text).not.toMatch(new RegExp(`${said}|${scans.SECRET}|night porter`));
      expect(text).toMatch(/redacted/i);
      expect(text).toMatch(/45\/100|"score": 45|,45,/);
    });

    it("names the file and line behind a component finding", async () => {
      expect(await textOf(scans.componentSource("tools/run.py"), format)).toMatch(/tools\/run\.py\D+12/);
    });
  });
}

it("joins small pieces into large chunks", async () => {
  const source = scans.sourceOf(Array.from({ length: 300 }, (_, index) => scans.leak(`test-${index}`)));
  const lengths = [];
  for await (const chunk of renderReport(source, "json")) lengths.push(chunk.length);
  expect(lengths.length).toBeGreaterThan(3);
  expect(lengths.slice(0, -1).every((length) => length >= 65_536 && length < 70_000)).toBe(true);
});
