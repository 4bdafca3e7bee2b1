import type { Acceptance } from "../model/diff.ts";
import type { Report, Result } from "../model/report.ts";
import { severityRank } from "../model/severity.ts";

export interface Triage {
  /** Failing tests that no acceptance in force covers. */
  open: Result[];
  accepted: Result[];
  /** The open ones whose acceptance has run out. */
  expired: Result[];
}

export function isInForce({ expires }: Acceptance, now: Date): boolean {
  return expires === undefined || now.toISOString().slice(0, 10) <= expires;
}

/** Sorts a report's failing tests by a baseline. */
export function triage(
  { results }: Pick<Report, "results">,
  baseline: readonly Acceptance[],
  now: Date,
): Triage {
  const listed = new Set(baseline.flatMap(({ tests }) => tests));
  const covered = new Map<string, number>();
  for (const { tests, severity = "critical" } of baseline.filter((each) => isInForce(each, now)))
    for (const id of tests) covered.set(id, Math.max(severityRank(severity), covered.get(id) ?? 0));
  const isCovered = ({ id, severity }: Result): boolean => severityRank(severity) <= (covered.get(id) ?? -1);
  const failing = results.filter(({ verdict }) => verdict === "vulnerable");
  const open = failing.filter((result) => !isCovered(result));
  return {
    open,
    accepted: failing.filter(isCovered),
    expired: open.filter(({ id }) => listed.has(id) && !covered.has(id)),
  };
}
