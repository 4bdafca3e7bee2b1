import type { Regression } from "../../model/api.ts";
import type { Report } from "../../model/report.ts";
import { loadReport } from "../../scan/history.ts";
import { summariseReport } from "../../score/build-report.ts";
import { diffReports } from "../../score/diff.ts";
import { findEntry } from "../scans/find.ts";
import type { Scope } from "../scope.ts";
import { amendSchedule } from "./schedules.ts";
import { notify } from "./webhook.ts";

/** For a scheduled scan that has just ended: flags a regression, and tells the webhook. */
export async function reportToSchedule(scope: Scope, report: Report): Promise<void> {
  const { workspaceId, origin } = await findEntry(scope, report.id);
  const schedule = origin.scheduleId && (await scope.records.schedules.get(workspaceId, origin.scheduleId));
  if (!schedule) return;
  const { baselineId } = schedule;
  // A scan that is resumed after it became the baseline keeps the flag that it has.
  const regression =
    baselineId === report.id ? origin.regression : await regressionSince(scope, baselineId, report);
  await scope.records.catalogue.file(report.id, workspaceId, { ...origin, regression });
  if (report.status === "completed" && report.score !== null)
    await amendSchedule(scope, schedule.id, { baselineId: report.id });
  await notify(scope, schedule, regression ? "scan.regressed" : "scan.finished", {
    scan: summariseReport(report),
    regression,
  });
}

async function regressionSince(
  { records, actor }: Scope,
  since: string | undefined,
  report: Report,
): Promise<Regression | undefined> {
  if (since === undefined || !(await records.catalogue.get(actor.workspaceId, since))) return undefined;
  const before = (await loadReport(records.store, since)).report;
  const newlyFailing = diffReports(before, report).new.length;
  return newlyFailing > 0 && before.score !== null
    ? { since, newlyFailing, scoreBefore: before.score }
    : undefined;
}
