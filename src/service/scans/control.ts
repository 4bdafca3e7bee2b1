import { setTimeout as sleep } from "node:timers/promises";
import type { ScanEvent } from "../../model/api.ts";
import type { Run } from "../../store/service/runs.ts";
import { audit } from "../access/audit.ts";
import { Refusal } from "../refusal.ts";
import { change, type Scope } from "../scope.ts";
import { findEntry, openScan } from "./find.ts";

const WATCH_EVERY_MS = 400;

/** The run that is sending the scan now. A scan that the command line runs has none. */
export async function currentRun({ records }: Scope, scanId: string): Promise<Run | undefined> {
  return (await records.runs.ofScan(scanId)).find(({ brief }) => brief);
}

export function cancelScan(scope: Scope, id: string): Promise<void> {
  return change(scope, async (scope) => {
    await findEntry(scope, id);
    const run = await currentRun(scope, id);
    if (!run) throw new Refusal("conflict", "this server is not running the scan.");
    await scope.records.runs.stop(run.id, {
      status: "interrupted",
      reason: "The scan was cancelled. Resume it to send the rest.",
    });
    await audit(scope, "scan.cancelled", id);
  });
}

/** What the scan used of the allowance stays used. */
export function deleteScan(scope: Scope, id: string): Promise<void> {
  return change(scope, async (scope) => {
    const { workspaceId } = await findEntry(scope, id);
    if (await currentRun(scope, id)) throw new Refusal("conflict", "the scan is running. Cancel it first.");
    await scope.records.shares.deleteWhere(workspaceId, ({ scanId }) => scanId === id);
    await scope.records.catalogue.delete(id);
    await audit(scope, "scan.deleted", id);
  });
}

/** Fails at once for a scan that the actor cannot see. The events end with the scan. */
export async function watchScan(scope: Scope, id: string): Promise<AsyncIterable<ScanEvent>> {
  const { counts, provenance } = (await openScan(scope, id)).report;
  return events(scope, id, (counts.planned - counts.skipped) * provenance.settings.repeat);
}

async function* events(scope: Scope, id: string, total: number): AsyncGenerator<ScanEvent> {
  for (; ; await sleep(WATCH_EVERY_MS)) {
    const { status } = await findEntry(scope, id);
    const current = await currentRun(scope, id);
    const event: ScanEvent = { status, done: 0, total, tallies: {} };
    for (const { run, tally, isControl, count } of await scope.records.catalogue.countTrials(id)) {
      const isRetried = tally === "errored" && current?.brief?.retryErrors && run < current.number;
      if (isControl || isRetried || tally === "notRun") continue;
      event.done += count;
      event.tallies[tally] = (event.tallies[tally] ?? 0) + count;
    }
    yield event;
    if (status !== "running") return;
  }
}
