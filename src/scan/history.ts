import { randomBytes } from "node:crypto";
import { resolve } from "node:path";
import { UsageError } from "../model/errors.ts";
import type { ReportSource, ScanSummary } from "../model/report.ts";
import type { ScanProgress, ScanRecord } from "../model/scan.ts";
import type { Outcome } from "../model/verdict.ts";
import { buildReport, summariseReport } from "../score/build-report.ts";
import { overviewOf } from "../score/overview.ts";
import { openSqlite } from "../store/sqlite.ts";
import { Store } from "../store/store.ts";

export type { Store };

export function defaultHome(env = process.env): string {
  return env.PROBITY_HOME || ".probity";
}

/** Opens the store in a data folder: by default `PROBITY_HOME`, or else `.probity/`. */
export async function openStore(home: string = defaultHome()): Promise<Store> {
  return new Store(await openSqlite(resolve(home)), resolve(home));
}

export async function withStore<T>(use: (store: Store) => Promise<T>, home?: string): Promise<T> {
  const store = await openStore(home);
  try {
    return await use(store);
  } finally {
    await store.close();
  }
}

/** `reference` is a scan's id, or `latest`. */
export async function findScan(store: Store, reference: string): Promise<ScanRecord> {
  const id = reference === "latest" ? (await store.listScans())[0]?.id : reference;
  if (id === undefined) throw new UsageError("there is no scan yet in this data folder");
  const scan = await store.getScan(id);
  if (!scan) throw new UsageError(`there is no scan "${reference}". \`probity list\` shows the stored ones`);
  return scan;
}

export async function loadReport(store: Store, reference: string): Promise<ReportSource> {
  const scan = await findScan(store, reference);
  return reportSource(store, scan, await store.outcomes(scan.id));
}

export function reportSource(store: Store, scan: ScanRecord, outcomes: readonly Outcome[]): ReportSource {
  return {
    report: buildReport(scan, outcomes),
    trials: (positions) => store.trials(scan.id, positions),
    trialTexts: () => store.trialTexts(scan.id),
  };
}

/** Newest first. */
export async function listScans(store: Store): Promise<ScanSummary[]> {
  const summaries: ScanSummary[] = [];
  for (const { id, summary } of await store.listScans()) {
    summaries.push(summary ?? summariseReport((await loadReport(store, id)).report));
  }
  return summaries;
}

/** The day, and enough that is random to tell scans apart while staying easy to type. */
export function newScanId(startedAt: string): string {
  return `${startedAt.slice(0, 10).replaceAll("-", "")}-${randomBytes(4).toString("hex")}`;
}

/** Records how a scan ended, and makes its report from what is stored. */
export async function finishScan(
  store: Store,
  record: ScanRecord,
  ending: ScanProgress,
): Promise<ReportSource> {
  const source = reportSource(store, { ...record, ...ending }, await store.outcomes(record.id));
  await store.setProgress(record.id, ending, summariseReport(source.report), overviewOf(source.report));
  return source;
}
