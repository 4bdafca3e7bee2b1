import type { Page, ResponseOf, ResultItem, ResultQuery, ScanView } from "../../model/api.ts";
import type { ScanDiff } from "../../model/diff.ts";
import { VERSION } from "../../model/package.ts";
import type { Result } from "../../model/report.ts";
import { SEVERITIES, severityRank } from "../../model/severity.ts";
import type { Tally } from "../../model/terms.ts";
import type { Trial } from "../../model/verdict.ts";
import { disagrees, tallyOf } from "../../model/wording.ts";
import { diffReports } from "../../score/diff.ts";
import { overviewOf } from "../../score/overview.ts";
import { found } from "../refusal.ts";
import type { Scope } from "../scope.ts";
import { matcherOf, pageOf } from "../search.ts";
import { currentRun } from "./control.ts";
import { findEntry, openScan } from "./find.ts";
import { notesOn } from "./notes.ts";

const ORDER: Tally[] = ["failed", "errored", "rejected", "inconclusive", "passed", "notRun", "skipped"];

export async function viewScan(scope: Scope, id: string): Promise<ScanView> {
  const entry = await findEntry(scope, id);
  const { role, sharedScanId } = scope.actor;
  const stored = sharedScanId === undefined ? await scope.records.catalogue.overview(id) : undefined;
  // Another version may score the same results differently.
  const isCurrent = stored?.report.provenance.probityVersion === VERSION;
  const overview = isCurrent ? stored : overviewOf((await openScan(scope, id)).report);
  const { kind, status, counts, findings } = overview.report;
  const isRunHere = (await currentRun(scope, id)) !== undefined;
  const hasWorkLeft = status !== "completed" || counts.errored > 0;
  const isReachable = kind === "scan" && (entry.origin.targetId !== undefined || scope.local !== undefined);
  return {
    ...overview,
    origin: sharedScanId === undefined ? entry.origin : undefined,
    notes: await notesOn(scope, entry, findings),
    canCancel: role !== "viewer" && isRunHere,
    canResume: role !== "viewer" && !isRunHere && hasWorkLeft && isReachable,
  };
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
