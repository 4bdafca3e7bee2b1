import type { Acceptance } from "../model/diff.ts";
import { formatPercent, plural } from "../model/display.ts";
import { UsageError } from "../model/errors.ts";
import { EXIT } from "../model/exit-codes.ts";
import { BANDS, type Report, type Result } from "../model/report.ts";
import { SEVERITIES, type Severity, severityRank, worstFirst } from "../model/severity.ts";
import { triage } from "./baseline.ts";
import { scoreFindings } from "./score.ts";

export const FAIL_ON_FORMS = `${SEVERITIES.join(", ")}, score:N (0 to 100), band:COLOUR (${BANDS.join(", ")}) or none`;

const NEW_FAILURES_NAMED = 10;

export interface Gate {
  /** A severity, `score:N`, `band:COLOUR` or `none`. `high` by default. */
  failOn?: string;
  /** A percentage of the tests that were not skipped. 90 by default. */
  minCoverage?: number;
  /** Failures that do not count against the gate. They still count in the report's score. */
  baseline?: Acceptance[];
  /** Where `resolveGate` read them: in an earlier report, or a file of accepted findings. */
  baselineFile?: { path: string; isReport: boolean };
}

export interface GateResult {
  exitCode: number;
  reason: string;
}

interface Standing extends Pick<Report, "score" | "band"> {
  findings: { severity: Severity }[];
}

/** Says why a standing fails, if it does. */
type Rule = (standing: Standing) => string | undefined;

export function parseFailOn(text: string): Rule | undefined {
  const wanted = text.trim().toLowerCase();
  if (wanted === "none") return () => undefined;

  const severity = SEVERITIES.find((name) => name === wanted);
  if (severity) {
    return ({ findings }) => {
      const count = findings.filter(
        (finding) => severityRank(finding.severity) >= severityRank(severity),
      ).length;
      return count > 0
        ? `${count} ${count === 1 ? "finding is" : "findings are"} ${severity} or worse`
        : undefined;
    };
  }
  const bestFailing = BANDS.findIndex((name) => `band:${name}` === wanted);
  if (bestFailing >= 0) {
    return ({ band }) => (band && BANDS.indexOf(band) >= bestFailing ? `the band is ${band}` : undefined);
  }
  const least = Number(/^score:(\d+)$/.exec(wanted)?.[1]);
  if (least <= 100) {
    return ({ score }) =>
      score !== null && score < least ? `the score of ${score} is under ${least}` : undefined;
  }
  return undefined;
}

export function applyGate(report: Report, gate: Gate = {}, now: Date = new Date()): GateResult {
  if (typeof gate.baseline === "string")
    throw new UsageError("baseline: pass the gate through `resolveGate`, which reads the file");
  if (!gate.baseline || report.score === null) return decide(report, report, gate);
  const { open, accepted, expired } = triage(report, gate.baseline, now);
  const { exitCode, reason } = decide(report, standingOf(open), gate);
  const ranOut = expired.length > 0 ? `, and its acceptance of ${expired.length} has expired` : "";
  const named = open
    .slice(0, NEW_FAILURES_NAMED)
    .map(({ id }) => id)
    .join(", ");
  const rest =
    open.length > 0
      ? ` Not accepted: ${named}${open.length > NEW_FAILURES_NAMED ? ` and ${open.length - NEW_FAILURES_NAMED} more` : ""}.`
      : "";
  return {
    exitCode,
    reason: `${reason} The baseline accepts ${plural(accepted.length, "failing test")}${ranOut}.${rest}`,
  };
}

/** How the scan would stand if only these tests had failed. */
function standingOf(failing: readonly Result[]): Standing {
  const byWeakness = new Map(
    failing
      .toSorted(worstFirst)
      .reverse()
      .map((result) => [result.weakness, result]),
  );
  const findings = [...byWeakness.values()]
    .sort(worstFirst)
    .map((result) => ({ ...result, title: result.id }));
  return { findings, ...scoreFindings(findings) };
}

function decide(report: Report, standing: Standing, { failOn = "high", minCoverage = 90 }: Gate): GateResult {
  const rule = parseFailOn(failOn);
  if (!rule) throw new UsageError(`failOn must be ${FAIL_ON_FORMS}`);
  if (report.status === "interrupted")
    return { exitCode: EXIT.interrupted, reason: "The scan was interrupted." };

  const failure = rule(standing);
  if (failure) return { exitCode: EXIT.gateFailed, reason: `The gate failed: ${failure}.` };
  if (report.score === null)
    return { exitCode: EXIT.notScored, reason: "Not scored: no test could be graded." };
  if (report.coverage < minCoverage) {
    return {
      exitCode: EXIT.notScored,
      reason: `Coverage of ${formatPercent(report.coverage)} is under the minimum of ${minCoverage}%.`,
    };
  }
  return {
    exitCode: EXIT.ok,
    reason: `The gate holds (fail on ${failOn}, coverage of at least ${minCoverage}%).`,
  };
}
