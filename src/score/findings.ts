import { groupBy } from "../model/group-by.ts";
import type { Finding, FrameworkRow, Report, Result, WeaknessSummary } from "../model/report.ts";
import type { ScanRecord } from "../model/scan.ts";
import { worstFirst } from "../model/severity.ts";
import { type FrameworkRef, undescribedWeakness, type Weakness } from "../model/test.ts";
import { countResults, resistanceOf } from "./coverage.ts";

/** The results as seen by weakness, and by the framework entries that each weakness maps to. */
export function groupResults(
  scan: ScanRecord,
  results: readonly Result[],
): Pick<Report, "findings" | "weaknesses" | "frameworks"> {
  const byWeakness = groupBy(results, ({ weakness }) => weakness);
  const findings: Finding[] = [];
  const described = new Map(scan.weaknesses.map((weakness) => [weakness.id, weakness]));
  const weaknesses = Array.from(byWeakness, ([id, own]): WeaknessSummary => {
    const { title, explanation, fix, limits, frameworks } = described.get(id) ?? undescribedWeakness(id);
    const failing = own.filter(({ verdict }) => verdict === "vulnerable").sort(worstFirst);
    if (failing[0]) {
      findings.push({
        weakness: id,
        severity: failing[0].severity,
        title,
        explanation,
        fix,
        limits,
        frameworks,
        tests: failing.map((test) => test.id),
      });
    }
    return { id, title, planned: own.length, ...resistanceOf(countResults(own)) };
  });
  findings.sort((a, b) => worstFirst(a, b) || b.tests.length - a.tests.length);
  return { findings, weaknesses, frameworks: frameworkRows(scan.frameworks, weaknesses, described) };
}

function frameworkRows(
  entries: readonly FrameworkRef[],
  weaknesses: readonly WeaknessSummary[],
  described: ReadonlyMap<string, Weakness>,
): FrameworkRow[] {
  const keyOf = ({ framework, edition, id }: FrameworkRef): string => `${framework} ${edition} ${id}`;
  const links = weaknesses.flatMap(
    (weakness) => described.get(weakness.id)?.frameworks.map((entry) => ({ entry, weakness })) ?? [],
  );
  const byEntry = groupBy(links, ({ entry }) => keyOf(entry));
  return entries.map((entry) => {
    const mapped = byEntry.get(keyOf(entry))?.map(({ weakness }) => weakness) ?? [];
    const graded = mapped.reduce((sum, weakness) => sum + weakness.graded, 0);
    const failed = graded - mapped.reduce((sum, weakness) => sum + weakness.resisted, 0);
    const status = failed > 0 ? "failed" : graded > 0 ? "not_observed" : "not_tested";
    return { ...entry, status, weaknesses: mapped.map(({ id }) => id), failed, graded };
  });
}
