import type { Report } from "../model/report.ts";
import { type RunOptions, runScan } from "./execute.ts";
import { withStore } from "./history.ts";
import { planScan, type ScanOptions } from "./plan.ts";

/** Plans, runs and stores a scan in one call. `home` is the data folder. */
export async function scan(options: ScanOptions & RunOptions & { home?: string } = {}): Promise<Report> {
  const { home, signal, onProgress, ...rest } = options;
  const plan = await planScan(rest);
  return withStore(async (store) => (await runScan(store, plan, { signal, onProgress })).report, home);
}
