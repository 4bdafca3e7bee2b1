import type { HeatCell, Page, ResponseOf, ResultItem, ResultQuery, ScanView } from "../../model/api.ts";
import type { ScanDiff } from "../../model/diff.ts";
import { groupBy } from "../../model/group-by.ts";
import type { Result } from "../../model/report.ts";
import { SEVERITIES, severityRank } from "../../model/severity.ts";
import type { Trial } from "../../model/verdict.ts";
import { disagrees, lostCoverage, type Tally, tallyOf } from "../../model/wording.ts";
import { countResults } from "../../score/coverage.ts";
import { diffReports } from "../../score/diff.ts";
import { found } from "../refusal.ts";
import type { Scope } from "../scope.ts";
import { distinct, matcherOf, pageOf } from "../search.ts";
import { openRun } from "./control.ts";
import { openScan } from "./find.ts";
import { notesOn } from "./notes.ts";

const MOST_LOST_REASONS = 100;
const ORDER: Tally[] = ["failed", "errored", "rejected", "inconclusive", "passed", "notRun", "skipped"];

export async function viewScan(scope: Scope, id: string): Promise<ScanView> {
  const { report, entry } = await openScan(scope, id);
  const { results, ...overview } = report;
  const { role, sharedScanId } = scope.actor;
  const isRunHere = (await openRun(scope, id)) !== undefined;
  const hasWorkLeft = report.status !== "completed" || report.counts.errored > 0;
  const isReachable =
    report.kind === "scan" && (entry.origin.targetId !== undefined || scope.local !== undefined);
  return {
    report: overview,
    origin: sharedScanId === undefined ? entry.origin : undefined,
    heatMap: heatMapOf(results),
    lost: lostCoverage(results)
      .slice(0, MOST_LOST_REASONS)
      .map(({ tally, reason, tests }) => ({ tally, reason, count: tests.length })),
    languages: distinct(results, "language"),
    notes: await notesOn(scope, entry, report.findings),
    canCancel: role !== "viewer" && isRunHere,
    canResume: role !== "viewer" && !isRunHere && hasWorkLeft && isReachable,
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

export async function listResults(scope: Scope, id: string, query: ResultQuery): Promise<Page<ResultItem>> {
  const { results } = (await openScan(scope, id)).report;
  const matches = matcherOf<Result>(query, ({ reason, proof = [] }) =>
    [reason, ...proof.map(({ excerpt }) => excerpt)].join(" "),
  );
  const rows = results.flatMap((result, position) => {
    const tally = tallyOf(result);
    if ((query.tally ?? tally) !== tally || !matches(result)) return [];
    if (query.review && !(result.review && disagrees(result.review))) return [];
    return {
      result,
      position,
      rank: ORDER.indexOf(tally) * SEVERITIES.length - severityRank(result.severity),
    };
  });
  return pageOf(
    rows.sort((a, b) => a.rank - b.rank),
    query,
    ({ result, position }) => ({ ...result, position }),
  );
}

export async function getResult(scope: Scope, id: string, testId: string): Promise<ResponseOf<"getResult">> {
  const source = await openScan(scope, id);
  const position = source.report.results.findIndex((result) => result.id === testId);
  const result = { ...found(source.report.results[position], "test in this scan"), position };
  const trials: Trial[] = [];
  for await (const trial of source.trials([position])) trials.push(trial);
  return { result, trials };
}

export async function diffScans(scope: Scope, before: string, after: string): Promise<ScanDiff> {
  return diffReports((await openScan(scope, before)).report, (await openScan(scope, after)).report);
}
