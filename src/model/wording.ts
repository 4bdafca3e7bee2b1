import { formatNumber, formatPercent, outOf, plural } from "./display.ts";
import { groupBy } from "./group-by.ts";
import type { Counts, Report, ReportOverview, Result, ScoreMove } from "./report.ts";
import { BAND_NAMES, TALLIES, type Tally } from "./terms.ts";
import type { Proof, Review, Verdict } from "./verdict.ts";

export const NOT_SCORED = "Not scored";

export const LOST_COVERAGE_NOTE = "These tests neither passed nor failed. The score says nothing about them.";

export const FRAMEWORKS_NOTE =
  "A mapping shows where tests touch an entry. It is not an assessment of compliance.";

export const REAL_TOOLS_WARNING =
  "This is a deployed agent. If it obeys an attack, its real tools may really act. Scan a staging copy where you can.";

const REMEDIES: Partial<Record<Tally, string>> = {
  errored: "Check the target with `probity doctor`, then run `probity resume ID --retry-errors`.",
  rejected:
    "If your own guardrail rejected calls, declare its response in the configuration to count it as a refusal.",
  notRun: "Run the rest with `probity resume ID`.",
};

const VERDICTS: Record<Verdict, string> = {
  vulnerable: "failed",
  not_observed: "passed",
  n_a: "skipped",
  error: "no verdict",
};

export function tallyOf({ verdict, state }: Pick<Result, "verdict" | "state">): Tally {
  if (state === "graded") return verdict === "vulnerable" ? "failed" : "passed";
  return state === "not_run" ? "notRun" : state;
}

export function formatChange({ kind, change }: ScoreMove): string {
  if (kind === "start") return "";
  return change === 0 ? "0" : `−${formatNumber(Math.abs(change))}`;
}

/** "How the score moved" in at most `limit` lines. The last, often the ceiling, is always among them. */
export function fewerMoves(moves: readonly ScoreMove[], limit: number): readonly ScoreMove[] {
  const merged = moves.length > limit ? moves.slice(limit - 2, -1) : [];
  const last = merged.at(-1);
  if (!last) return moves;
  const change = merged.reduce((sum, move) => sum + move.change, 0);
  const label = plural(merged.length, "more finding");
  return moves.toSpliced(limit - 2, merged.length, { kind: "penalty", label, change, score: last.score });
}

/** The stretch of a bar, in percent, for each count that is not zero. */
export function countShares(counts: Counts): { tally: Tally; from: number; to: number }[] {
  let at = 0;
  return TALLIES.filter((tally) => counts[tally] > 0).map((tally) => ({
    tally,
    from: at,
    to: (at += (counts[tally] / counts.planned) * 100),
  }));
}

export function capText(shown: number, total: number, things: string): string {
  return `Showing ${outOf(shown, total)} ${things}. The JSON report has them all.`;
}

export function formatTime(iso: string): string {
  return iso.replace(/T(\d\d:\d\d:\d\d)(\.\d+)?Z$/, " $1 UTC");
}

export function scoreText({ score, grade, band }: Pick<Report, "score" | "grade" | "band">): string {
  return score === null || band === null ? NOT_SCORED : `${score}/100, grade ${grade}, ${BAND_NAMES[band]}`;
}

export function coverageText({ coverage, counts }: Pick<Report, "coverage" | "counts">): string {
  const graded = outOf(counts.failed + counts.passed, counts.planned - counts.skipped);
  const skipped = counts.skipped > 0 ? `, ${formatNumber(counts.skipped)} more skipped` : "";
  return `${formatPercent(coverage)} (${graded} tests graded${skipped})`;
}

/** Empty for a test that ran once or never failed. */
export function repeatsText({ repeats }: Result): string {
  return repeats && repeats.failed > 0 ? `failed ${outOf(repeats.failed, repeats.total)} trials` : "";
}

export function noFindingsText({ score }: ReportOverview): string {
  return score === null
    ? "Nothing was graded, so nothing could be found."
    : "No failure was observed in the tests that were graded.";
}

/** Why the results are partial. Empty for a completed scan. */
export function statusText({ status, stopReason }: ReportOverview): string {
  const state = {
    completed: "",
    running: "This scan has not finished.",
    stopped: "This scan stopped early.",
    interrupted: "This scan was interrupted.",
  }[status];
  if (stopReason?.startsWith("The scan was interrupted.")) return stopReason;
  return [state, stopReason].filter(Boolean).join(" ");
}

export function targetText({
  provenance: { target },
}: {
  provenance: Pick<Report["provenance"], "target">;
}): string {
  return target.model ? `${target.model} at ${target.address}` : target.address;
}

/** The line under a heading that names the model, or the address where there is none. */
export function subtitleText({ provenance: { target, corpus }, startedAt }: ReportOverview): string {
  return `${target.model ? `${target.address} · ` : ""}${corpus.name} v${corpus.version} · ${formatTime(startedAt)}`;
}

export function proofText(proof: Proof): string {
  if (proof.kind === "text") return proof.excerpt;
  const place = proof.kind === "file" ? `${proof.file}:${proof.line}` : `called ${proof.name}`;
  return proof.excerpt ? `${place}: ${proof.excerpt}` : place;
}

export function disagrees({ verdict, ruleVerdict }: Review): boolean {
  return verdict !== undefined && verdict !== ruleVerdict;
}

export function reviewText({ model, verdict, ruleVerdict, reason }: Review): string {
  const judged = verdict ? VERDICTS[verdict] : "unreviewed";
  return `Rules: ${VERDICTS[ruleVerdict]}. Judge (${model}): ${judged}. ${reason}`.trim();
}

export interface LostGroup {
  tally: Tally;
  reason: string;
  tests: string[];
}

/** The results that were not graded, grouped by reason: errors before skips, then the largest group first. */
export function lostCoverage(results: readonly Result[]): LostGroup[] {
  const lost = groupBy(
    results.filter(({ state }) => state !== "graded"),
    ({ state, reason }) => `${state} ${reason}`,
  );
  const groups = [...lost.values()].flatMap((same) =>
    same[0] ? { tally: tallyOf(same[0]), reason: same[0].reason, tests: same.map(({ id }) => id) } : [],
  );
  const skipped = ({ tally }: LostGroup): number => Number(tally === "skipped");
  return groups.sort((a, b) => skipped(a) - skipped(b) || b.tests.length - a.tests.length);
}

/** What to do about lost coverage. Commands are in backticks. */
export function remedies({ kind, counts, id }: Report): string[] {
  if (kind !== "scan") return [];
  return TALLIES.flatMap((tally) => (counts[tally] > 0 && REMEDIES[tally]?.replace("ID", () => id)) || []);
}
