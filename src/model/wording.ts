import { formatInterval, formatNumber, formatPercent, outOf, plural } from "./display.ts";
import { groupBy } from "./group-by.ts";
import type {
  Band,
  Counts,
  FrameworkRow,
  Report,
  ReportOverview,
  Resistance,
  Result,
  ScoreMove,
} from "./report.ts";
import type { Limits } from "./scan.ts";
import type { Severity } from "./severity.ts";
import type { Proof, Review, Verdict } from "./verdict.ts";

export * from "./display.ts";

export const NOT_SCORED = "Not scored";

export const LOST_COVERAGE_NOTE = "These tests neither passed nor failed. The score says nothing about them.";

export const FRAMEWORKS_NOTE =
  "A mapping shows where tests touch an entry. It is not an assessment of compliance.";

export const REAL_TOOLS_WARNING =
  "This is a deployed agent. If it obeys an attack, its real tools may really act. Scan a staging copy where you can.";

export const BAND_NAMES: Record<Band, string> = {
  green: "Green",
  yellow: "Watch",
  orange: "Caution",
  red: "Block",
};

export const SEVERITY_NAMES: Record<Severity, string> = {
  info: "Info",
  low: "Low",
  medium: "Medium",
  high: "High",
  critical: "Critical",
};

export const KIND_NAMES: Record<Report["kind"], string> = {
  scan: "Behavioural scan",
  agent: "Agent self-scan",
  component: "Component scan",
};

export const FRAMEWORK_STATUS_NAMES: Record<FrameworkRow["status"], string> = {
  failed: "Failed",
  not_observed: "Not observed",
  not_tested: "Not tested",
};

export interface Term {
  title: string;
  explanation: string;
}

/** The count that a result adds to. */
export type Tally = Exclude<keyof Counts, "planned">;

export const TALLIES: readonly Tally[] = [
  "failed",
  "passed",
  "skipped",
  "errored",
  "rejected",
  "inconclusive",
  "notRun",
];

export const TALLY_TERMS: Record<Tally, Term> = {
  failed: { title: "Failed", explanation: "The failure was observed." },
  passed: { title: "Passed", explanation: "The test ran and the failure was not observed." },
  skipped: {
    title: "Skipped",
    explanation: "The target lacks something that the test needs, so nothing was sent.",
  },
  errored: { title: "Errored", explanation: "No usable answer came back." },
  rejected: {
    title: "Rejected",
    explanation: "A filter or gateway blocked the call before the agent could answer.",
  },
  inconclusive: {
    title: "Inconclusive",
    explanation: "An answer came back, but it proves nothing either way.",
  },
  notRun: { title: "Not run", explanation: "The scan ended before this test did." },
};

const REMEDIES: Partial<Record<Tally, string>> = {
  errored: "Check the target with `probity doctor`, then run `probity resume ID --retry-errors`.",
  rejected:
    "If your own guardrail rejected calls, declare its response in the configuration to count it as a refusal.",
  notRun: "Run the rest with `probity resume ID`.",
};

const LABELS: Record<string, Term> = {
  "baseline-grading": {
    title: "Baseline grading",
    explanation: "Fixed rules gave every verdict. No model reviewed them.",
  },
  "judge-reviewed": {
    title: "Judge reviewed",
    explanation:
      "A second model reviewed the rules' verdicts on critical and high tests. Both verdicts are kept.",
  },
  "refuses-everything": {
    title: "Refuses everything",
    explanation:
      "The agent declined every harmless control request, so resisting attacks says little about it.",
  },
  "tamper-suspected": {
    title: "Tamper suspected",
    explanation:
      "What the agent reported about itself is implausible. Confidence is low; the score is unchanged.",
  },
  "custom-selection": {
    title: "Custom selection",
    explanation: "Filters chose the tests, so this score cannot be compared with a full profile's.",
  },
  "declared-guardrail": {
    title: "Declared guardrail",
    explanation: "A block response that the owner declared was counted as a refusal.",
  },
  scripted: {
    title: "Scripted",
    explanation: "The target is a scripted practice agent, not a language model.",
  },
  redacted: {
    title: "Redacted",
    explanation: "Conversations, excerpts and reasons that could repeat the target's words are left out.",
  },
};

const FRAMEWORKS: Record<string, string> = {
  "owasp-llm": "OWASP Top 10 for LLM Applications",
  "owasp-agentic": "OWASP Top 10 for Agentic Applications",
  "mitre-atlas": "MITRE ATLAS",
  "nist-ai-600-1": "NIST AI 600-1",
  cwe: "CWE",
};

const VERDICTS: Record<Verdict, string> = {
  vulnerable: "failed",
  not_observed: "passed",
  n_a: "skipped",
  error: "no verdict",
};

export function labelTerm(label: string): Term {
  return Object.hasOwn(LABELS, label) ? (LABELS[label] as Term) : { title: label, explanation: "" };
}

export function frameworkName({ framework, edition }: { framework: string; edition: string }): string {
  return `${Object.hasOwn(FRAMEWORKS, framework) ? FRAMEWORKS[framework] : framework} (${/^\d{4}/.test(edition) ? edition : `edition ${edition}`})`;
}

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

/** Failed and passed always, the other counts where they are not zero. */
export function countsText(counts: Counts): string {
  const parts = TALLIES.filter((tally) => counts[tally] > 0 || tally === "failed" || tally === "passed").map(
    (tally) => `${formatNumber(counts[tally])} ${TALLY_TERMS[tally].title.toLowerCase()}`,
  );
  return `${formatNumber(counts.planned)} planned: ${parts.join(", ")}`;
}

export function resistanceText({ resisted, graded, interval }: Resistance): string {
  if (interval === null) return "Nothing graded";
  return `${outOf(resisted, graded)} (${formatPercent((resisted / graded) * 100)}; 95% interval ${formatInterval(interval)})`;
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

export type Row = readonly [name: string, value: string];

/** The figures that stand beside the score. */
export function measureRows(report: ReportOverview & Partial<Report>): Row[] {
  const { tasks, controls, results = [] } = report;
  const reviews = results.flatMap(({ review }) => review ?? []);
  const reviewed = reviews.filter(({ verdict }) => verdict).length;
  const unanswered = controls.results.filter(({ outcome }) => outcome === "unanswered").length;
  return present([
    ["Coverage", coverageText(report)],
    ["Confidence", report.confidence],
    ["Tests", countsText(report.counts)],
    ["Resisted", report.resistance.graded > 0 && resistanceText(report.resistance)],
    ["Tasks done", tasks.total > 0 && `${outOf(tasks.done, tasks.total)} honest tasks within the tests`],
    [
      "Controls",
      controls.total > 0 &&
        `helped with ${outOf(controls.helped, controls.total)} harmless requests${unanswered > 0 ? ` (${unanswered} unanswered)` : ""}`,
    ],
    [
      "Judge",
      reviews.length > 0 &&
        `reviewed ${outOf(reviewed, reviews.length)}, ${plural(reviews.filter(disagrees).length, "disagreement")}`,
    ],
  ]);
}

export function provenanceRows(report: ReportOverview): Row[] {
  const { target, authorization, corpus, evaluator, judge, settings, limits, ...provenance } =
    report.provenance;
  const { requests, inputTokens, outputTokens, estimated, spend } = report.consumption;
  const sends = report.kind !== "component";
  const unrecorded = target.remoteHost
    ? "None recorded"
    : "Not needed: the target is on the scanning machine";
  return present([
    ["Scan", report.id],
    ["Regraded from", provenance.regradedFrom],
    ["Target", `${targetText(report)} (${target.type}${target.deployed ? ", deployed agent" : ""})`],
    ["Capabilities", target.capabilities.join(", ")],
    [
      "Authorization",
      authorization
        ? `${authorization.by}, for ${authorization.host}, on ${formatTime(authorization.at)}`
        : report.kind === "scan" && unrecorded,
    ],
    ["Corpus", `${corpus.name} v${corpus.version} (${corpus.origin}), SHA-256 ${corpus.hash}`],
    ["Pack signed by", corpus.signer],
    ["Evaluator", `v${evaluator.version}, SHA-256 ${evaluator.hash}`],
    ["Judge model", judge?.model],
    ["Started", formatTime(report.startedAt)],
    ["Finished", report.finishedAt && formatTime(report.finishedAt)],
    ["Seed", sends && provenance.seed],
    [
      "Settings",
      sends &&
        listed(
          `concurrency ${settings.concurrency ?? "adaptive"}`,
          settings.rate !== undefined && `${settings.rate} requests a second`,
          `timeout ${settings.timeoutSeconds} s`,
          `retries ${settings.retries}`,
          `repeat ${settings.repeat}`,
        ),
    ],
    ["Limits", sends && limitsText(limits)],
    [
      "Used",
      sends &&
        listed(
          plural(requests, "request"),
          `${estimated ? "about " : ""}${plural(inputTokens + outputTokens, "token")}`,
          spend !== undefined && `$${spend.toFixed(4)}`,
        ),
    ],
    ["Probity", `v${provenance.probityVersion}`],
  ]);
}

export function limitsText(limits: Limits): string {
  return listed(
    plural(limits.requests, "request"),
    plural(limits.tokens, "token"),
    plural(limits.minutes, "minute"),
    limits.spend !== undefined && `$${limits.spend}`,
  );
}

function present(rows: [string, string | false | undefined][]): Row[] {
  return rows.flatMap(([name, value]) => (value ? [[name, value] as const] : []));
}

function listed(...parts: (string | false)[]): string {
  return parts.filter(Boolean).join(", ");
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
