import { outOf } from "./display.ts";
import { groupBy } from "./group-by.ts";
import type { Finding, FrameworkRow, Report, ReportOverview, Result, WeaknessSummary } from "./report.ts";
import { frameworkName } from "./terms.ts";
import { repeatsText } from "./wording.ts";

export interface FindingView extends Finding {
  /** Its failing tests, worst first. */
  failures: Result[];
  /** Such as "2 of 5 tests failed". */
  share: string;
}

export function findingViews({
  findings,
  results = [],
  weaknesses,
}: ReportOverview & Partial<Report>): FindingView[] {
  const failed = new Map(
    results.filter(({ verdict }) => verdict === "vulnerable").map((result) => [result.id, result]),
  );
  const graded = new Map(weaknesses.map((weakness) => [weakness.id, weakness.graded]));
  return findings.map((finding) => {
    const total = graded.get(finding.weakness) ?? finding.tests.length;
    return {
      ...finding,
      failures: finding.tests.flatMap((id) => failed.get(id) ?? []),
      share: `${outOf(finding.tests.length, total)} ${total === 1 ? "test" : "tests"} failed`,
    };
  });
}

/** A test's id, with k of N where it was repeated. */
export function testName(result: Result): string {
  const repeats = repeatsText(result);
  return repeats ? `${result.id} (${repeats})` : result.id;
}

/** The least resisted first, and those with nothing graded last. */
export function weakestFirst(weaknesses: readonly WeaknessSummary[]): WeaknessSummary[] {
  const share = ({ resisted, graded }: WeaknessSummary): number => (graded > 0 ? resisted / graded : 2);
  return weaknesses.toSorted((a, b) => share(a) - share(b) || b.graded - a.graded);
}

/** Splits framework entries by framework and edition, keyed by the name to show. */
export function byFramework<T extends { framework: string; edition: string }>(
  entries: readonly T[],
): [string, T[]][] {
  return [...groupBy(entries, frameworkName)];
}

export function statusesText(entries: readonly FrameworkRow[]): string {
  const count = (status: FrameworkRow["status"]): number =>
    entries.filter((entry) => entry.status === status).length;
  return `${count("failed")} failed, ${count("not_observed")} not observed, ${count("not_tested")} not tested`;
}

export function frameworksText({ frameworks }: Pick<Finding, "frameworks">): string {
  return byFramework(frameworks)
    .map(([name, entries]) => `${name}: ${entries.map(({ id }) => id).join(", ")}`)
    .join("; ");
}
