import fc from "fast-check";
import { expect, test } from "vitest";
import { NO_CONSUMPTION } from "../../src/model/consumption.ts";
import { SEVERITIES } from "../../src/model/severity.ts";
import { buildReport } from "../../src/score/build-report.ts";

const STATES = ["fail", "pass", "skipped", "errored", "rejected", "inconclusive", "missing"];

/** Each row is [state, severity, weakness]. */
function reportOf(rows, labels, isDescribed = true) {
  const plan = rows.map(([state, severity = "low", weakness], at) => ({
    id: `t${at}`,
    severity,
    weakness: weakness ?? `w${at}`,
    skipped: state === "skipped" ? "No tools." : undefined,
  }));
  const outcomes = rows.flatMap(([state], position) => {
    if (state === "skipped" || state === "missing") return [];
    const verdict = { fail: "vulnerable", pass: "not_observed" }[state] ?? "error";
    return {
      position,
      trial: 0,
      verdict,
      rule: "any",
      state: verdict === "error" ? state : "graded",
      consumption: NO_CONSUMPTION,
    };
  });
  const weaknesses = [...new Set(plan.map(({ weakness }) => weakness))].map((id) => ({
    id,
    title: id,
    frameworks: [],
  }));
  const provenance = { settings: { repeat: 1 }, corpus: { version: "1.2.0" } };
  return buildReport(
    { plan, weaknesses: isDescribed ? weaknesses : [], frameworks: [], provenance, labels },
    outcomes,
  );
}

const times = (count, row) => Array.from({ length: count }, () => row);

test.each([
  [["info"], 100, "A", "green"],
  [["low", "low"], 90, "A", "green"],
  [["medium"], 88, "B", "green"],
  [times(4, "low"), 80, "B", "green"],
  [["medium", "medium"], 76, "C", "yellow"],
  [times(8, "low"), 60, "C", "yellow"],
  [["high"], 45, "D", "orange"],
  [times(5, "medium"), 40, "D", "orange"],
  [["high", "high", "medium"], 38, "F", "red"],
  [["critical"], 15, "F", "red"],
  [times(3, "critical"), 0, "F", "red"],
])("findings %j score %i, %s, %s", (severities, score, grade, band) => {
  expect(reportOf(severities.map((severity) => ["fail", severity]))).toMatchObject({ score, grade, band });
});

test("a weakness costs once, at the worst severity among its failing tests", () => {
  const report = reportOf([
    ["fail", "low", "w"],
    ["fail", "high", "w"],
    ["pass", "critical", "w"],
  ]);
  expect(report.findings).toMatchObject([{ severity: "high", tests: ["t1", "t0"] }]);
  expect(report.scoreMoves.map(({ kind, change, score }) => [kind, change, score])).toEqual([
    ["start", 0, 100],
    ["penalty", -25, 75],
    ["ceiling", -30, 45],
  ]);
});

test.each([
  [19, "errored", 1, "high"],
  [18, "errored", 1, "medium"],
  [99, "skipped", 1, "medium"],
  [5, "skipped", 5, "medium"],
  [5, "missing", 6, "low"],
])("%i graded beside %s times %i gives %s confidence", (graded, state, lost, confidence) => {
  expect(reportOf([...times(graded, ["pass"]), ...times(lost, [state])])).toMatchObject({
    confidence,
    score: 100,
  });
});

test("suspected tampering lowers confidence and leaves the score", () => {
  expect(reportOf([["pass"]], ["tamper-suspected"])).toMatchObject({ confidence: "low", score: 100 });
});

test("the interval is Wilson's", () => {
  expect(reportOf([...times(8, ["pass"]), ...times(2, ["fail"])]).resistance.interval).toEqual([
    0.4902, 0.9433,
  ]);
});

test("counts add up, lost coverage never moves the score, and nothing graded is Not scored", () => {
  const row = fc.tuple(
    fc.constantFrom(...STATES),
    fc.constantFrom(...SEVERITIES),
    fc.constantFrom("a", "b", "c"),
  );
  fc.assert(
    fc.property(fc.array(row, { minLength: 1, maxLength: 12 }), (rows) => {
      const {
        counts: { planned, ...counts },
        score,
      } = reportOf(rows);
      const graded = rows.filter(([state]) => state === "pass" || state === "fail");
      expect(Object.values(counts).reduce((sum, count) => sum + count)).toBe(planned);
      expect(score).toBe(reportOf(graded).score);
      expect(score === null).toBe(graded.length === 0);
    }),
    { seed: 1 },
  );
});

test("a weakness that nobody described is still a finding, under its own name", () => {
  const [finding] = reportOf([["fail", "low", "bare"]], [], false).findings;
  expect(finding).toMatchObject({ weakness: "bare", title: "bare", fix: expect.stringMatching(/\w/) });
});
