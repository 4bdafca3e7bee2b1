import { messageOf, UsageError } from "../../model/errors.ts";
import type { Entry } from "../../store/service/collection.ts";
import type { StoredSchedule } from "../../store/service/documents.ts";
import { Refusal } from "../refusal.ts";
import { currentRun } from "../scans/control.ts";
import { startScan } from "../scans/start.ts";
import { actingAs, change, type Scope, type Service } from "../scope.ts";
import { amendSchedule, nextTime } from "./schedules.ts";
import { notify } from "./webhook.ts";

/** Times that passed while no server ran are made up for with one scan. */
export async function startDueScans(service: Service): Promise<void> {
  for (const schedule of await service.records.schedules.listFromAllWorkspaces()) {
    if (schedule.nextAt > service.now().toISOString()) continue;
    const scope = actingAs(service, schedule.workspaceId, `${schedule.createdBy}'s schedule`);
    if (await claim(scope, schedule)) await start(scope, schedule);
  }
}

/** Of several servers, the one that moves the time on starts the scan. */
function claim(scope: Scope, { workspaceId, id, nextAt, cron }: Entry<StoredSchedule>): Promise<boolean> {
  return change(scope, async (scope) => {
    if ((await scope.records.schedules.get(workspaceId, id))?.nextAt !== nextAt) return false;
    await amendSchedule(scope, id, { nextAt: nextTime(cron, scope.now()), problem: undefined });
    return true;
  });
}

async function start(scope: Scope, schedule: Entry<StoredSchedule>): Promise<void> {
  const { id, targetId, profile, lastScanId } = schedule;
  try {
    if (lastScanId && (await currentRun(scope, lastScanId)))
      throw new Refusal("conflict", "the last scan is still running.");
    const scan = await startScan(scope, { targetId, profile }, id);
    await change(scope, (scope) => amendSchedule(scope, id, { lastScanId: scan.id }));
  } catch (error) {
    const isExpected = error instanceof Refusal || error instanceof UsageError;
    if (!isExpected) scope.log.error({ err: error, scheduleId: id }, "a scheduled scan did not start");
    const problem = `The scan did not start: ${isExpected ? messageOf(error) : "the server's log has the cause."}`;
    await change(scope, async (scope) => {
      await amendSchedule(scope, id, { problem });
      await notify(scope, schedule, "scan.not_started", { problem });
    });
  }
}
