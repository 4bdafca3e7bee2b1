import type { HeatCell, ScanOverview } from "../model/api.ts";
import { groupBy } from "../model/group-by.ts";
import type { Report, Result } from "../model/report.ts";
import { lostCoverage } from "../model/wording.ts";
import { countResults } from "./coverage.ts";

const MOST_LOST_REASONS = 100;
/** Of those with no finding. In a large pack, each test may be a weakness of its own. */
const MOST_WEAKNESSES = 500;

/** What a report's first page needs, which stays small however many results there are. */
export function overviewOf({ results, ...report }: Report): ScanOverview {
  const weaknesses = report.weaknesses.filter(
    ({ resisted, graded }, at) => resisted < graded || at < MOST_WEAKNESSES,
  );
  const shown = new Set(weaknesses.map(({ id }) => id));
  return {
    report: { ...report, weaknesses },
    heatMap: heatMapOf(results.filter(({ weakness }) => shown.has(weakness))),
    lost: lostCoverage(results)
      .slice(0, MOST_LOST_REASONS)
      .map(({ tally, reason, tests }) => ({ tally, reason, count: tests.length })),
    languages: [...new Set(results.map(({ language }) => language))].sort(),
  };
}

function heatMapOf(results: readonly Result[]): HeatCell[] {
  return [...groupBy(results, ({ weakness }) => weakness)].flatMap(([weakness, own]) =>
    [...groupBy(own, ({ technique }) => technique)].map(([technique, cell]) => {
      const { planned, failed, passed } = countResults(cell);
      return { weakness, technique, planned, graded: failed + passed, failed };
    }),
  );
}
