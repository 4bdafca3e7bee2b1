import type { ScanDiff } from "../model/diff.ts";
import { diffReports } from "../score/diff.ts";
import { loadReport, type Store } from "./history.ts";

export async function diffScans(store: Store, before: string, after: string): Promise<ScanDiff> {
  return diffReports((await loadReport(store, before)).report, (await loadReport(store, after)).report);
}
