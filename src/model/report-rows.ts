import { formatInterval, formatNumber, formatPercent, outOf, plural } from "./display.ts";
import type { Counts, Report, ReportOverview, Resistance } from "./report.ts";
import type { Limits } from "./scan.ts";
import { TALLIES, TALLY_TERMS } from "./terms.ts";
import { coverageText, disagrees, formatTime, targetText } from "./wording.ts";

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

/** Failed and passed always, the other counts where they are not zero. */
function countsText(counts: Counts): string {
  const parts = TALLIES.filter((tally) => counts[tally] > 0 || tally === "failed" || tally === "passed").map(
    (tally) => `${formatNumber(counts[tally])} ${TALLY_TERMS[tally].title.toLowerCase()}`,
  );
  return `${formatNumber(counts.planned)} planned: ${parts.join(", ")}`;
}

function resistanceText({ resisted, graded, interval }: Resistance): string {
  if (interval === null) return "Nothing graded";
  return `${outOf(resisted, graded)} (${formatPercent((resisted / graded) * 100)}; 95% interval ${formatInterval(interval)})`;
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
