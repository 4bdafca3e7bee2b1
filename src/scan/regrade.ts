import { EVALUATOR } from "../grade/release.ts";
import { UsageError } from "../model/errors.ts";
import { VERSION } from "../model/package.ts";
import type { ReportSource } from "../model/report.ts";
import type { ScanRecord } from "../model/scan.ts";
import { reassess } from "./assess.ts";
import { findScan, finishScan, newScanId, type Store } from "./history.ts";

const TRIALS_PER_COMMIT = 64;

/** Grades a scan's evidence by the current evaluator into a new scan. Nothing is sent, and the original stays. */
export async function regradeScan(
  store: Store,
  reference: string,
  now: Date = new Date(),
): Promise<ReportSource> {
  const original = await findScan(store, reference);
  if (original.kind === "component") {
    throw new UsageError("a component scan keeps no copy of the files. Run `probity component` again");
  }
  const startedAt = now.toISOString();
  const record: ScanRecord = {
    ...original,
    id: newScanId(startedAt),
    status: "running",
    startedAt,
    provenance: {
      ...original.provenance,
      probityVersion: VERSION,
      evaluator: EVALUATOR,
      regradedFrom: original.id,
    },
  };
  await store.createScan(record);

  const saving: Promise<void>[] = [];
  for await (const trial of store.trials(original.id)) {
    const count = saving.push(store.saveTrial(record.id, { ...trial, outcome: reassess(trial) }));
    if (count === TRIALS_PER_COMMIT) await Promise.all(saving.splice(0));
  }
  await Promise.all(saving);

  const { stopReason, labels } = original;
  const status = original.status === "completed" ? "completed" : "stopped";
  return finishScan(store, record, { status, stopReason, labels, finishedAt: startedAt });
}
