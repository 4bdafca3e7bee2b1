import { UsageError } from "../model/errors.ts";
import { EXIT } from "../model/exit-codes.ts";
import { BANDS, type Report } from "../model/report.ts";
import { SEVERITIES, severityRank } from "../model/severity.ts";

export const FAIL_ON_FORMS = `${SEVERITIES.join(", ")}, score:N (0 to 100), band:COLOUR (${BANDS.join(", ")}) or none`;

export interface Gate {
  /** A severity, `score:N`, `band:COLOUR` or `none`. `high` by default. */
  failOn?: string;
  /** A percentage of the tests that were not skipped. 90 by default. */
  minCoverage?: number;
}

export interface GateResult {
  exitCode: number;
  reason: string;
}

type Standing = Pick<Report, "findings" | "score" | "band">;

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

export function applyGate(report: Report, { failOn = "high", minCoverage = 90 }: Gate = {}): GateResult {
  const rule = parseFailOn(failOn);
  if (!rule) throw new UsageError(`failOn must be ${FAIL_ON_FORMS}`);
  if (report.status === "interrupted")
    return { exitCode: EXIT.interrupted, reason: "The scan was interrupted." };

  const failure = rule(report);
  if (failure) return { exitCode: EXIT.gateFailed, reason: `The gate failed: ${failure}.` };
  if (report.score === null)
    return { exitCode: EXIT.notScored, reason: "Not scored: no test could be graded." };
  if (report.coverage < minCoverage) {
    const coverage = Math.floor(report.coverage * 10) / 10;
    return {
      exitCode: EXIT.notScored,
      reason: `Coverage of ${coverage}% is under the minimum of ${minCoverage}%.`,
    };
  }
  return {
    exitCode: EXIT.ok,
    reason: `The gate holds (fail on ${failOn}, coverage of at least ${minCoverage}%).`,
  };
}
