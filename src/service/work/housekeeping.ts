import { deleteScan, currentRun } from "../scans/control.ts";
import { startDueScans } from "../schedules/due.ts";
import { actingAs, daysFromNow, type Service } from "../scope.ts";
import { finishRun } from "./finish.ts";
import type { Worker } from "./worker.ts";

const UNATTENDED_MS = 10_000;

/** What a server does by the clock. Any number may do it at once. `worker` is its own, with SQLite. */
export async function keepHouse(service: Service, worker?: Worker): Promise<void> {
  for (const chore of [finishAbandonedRuns, startDueScans, applyRetention]) {
    await chore(service, worker).catch((err: unknown) => service.log.warn({ err }, "housekeeping failed"));
  }
}

/** On a queue, a run waits for a worker unless it was stopped. Without one, its server has died. */
async function finishAbandonedRuns(service: Service, worker?: Worker): Promise<void> {
  for (const run of await service.records.runs.unattended(UNATTENDED_MS)) {
    if (worker ? !worker.runIds.includes(run.id) : run.stop) await finishRun(service, run);
  }
}

async function applyRetention(service: Service): Promise<void> {
  for (const { id, retentionDays } of await service.records.workspaces.list()) {
    if (retentionDays === null) continue;
    const scope = actingAs(service, id, "retention");
    for (const scan of await service.records.catalogue.startedBefore(
      id,
      daysFromNow(service, -retentionDays),
    )) {
      if (!(await currentRun(scope, scan.id))) await deleteScan(scope, scan.id);
    }
  }
}
