import type { Acceptance } from "../model/diff.ts";
import type { Report, Result } from "../model/report.ts";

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
  const covered = new Set(
    baseline.flatMap((acceptance) => (isInForce(acceptance, now) ? acceptance.tests : [])),
  );
  const failing = results.filter(({ verdict }) => verdict === "vulnerable");
  const open = failing.filter(({ id }) => !covered.has(id));
  return {
    open,
    accepted: failing.filter(({ id }) => covered.has(id)),
    expired: open.filter(({ id }) => listed.has(id)),
  };
}
