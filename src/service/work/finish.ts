import { findScan, finishScan } from "../../scan/history.ts";
import type { Stop } from "../../store/service/documents.ts";
import type { Run } from "../../store/service/runs.ts";
import { audit } from "../access/audit.ts";
import { reportToSchedule } from "../schedules/regression.ts";
import { actingAs, change, type Service } from "../scope.ts";

const SERVER_STOPPED: Stop = {
  status: "interrupted",
  reason: "The server stopped. Resume the scan to send the rest.",
};

/** Scores the scan and settles its allowance. However many call it at once, that happens once. */
export async function finishRun(
  service: Service,
  { id, workspaceId }: Pick<Run, "id" | "workspaceId">,
): Promise<void> {
  const report = await change(actingAs(service, workspaceId, "server"), async (scope) => {
    const { records, now } = scope;
    const run = await records.runs.get(id);
    if (!run?.brief) return undefined;

    const counts = await records.catalogue.countTrials(run.scanId);
    const sent = counts.filter((row) => row.run === run.number && row.tally !== "notRun");
    const isComplete = sent.reduce((sum, { count }) => sum + count, 0) >= run.brief.total;
    const stop = isComplete ? undefined : (run.stop ?? SERVER_STOPPED);
    const record = await findScan(records.store, run.scanId);
    const { report } = await finishScan(records.store, record, {
      status: stop?.status ?? "completed",
      stopReason: stop?.reason,
      finishedAt: now().toISOString(),
      labels: record.labels,
      provenance: record.provenance,
    });
    await records.runs.end(id, report.score !== null);
    await audit(
      scope,
      "scan.finished",
      report.id,
      `${report.status}, ${report.score === null ? "not scored" : `score ${report.score}`}`,
    );
    await reportToSchedule(scope, report);
    return report;
  });
  if (report)
    service.log.info({ scanId: report.id, status: report.status, score: report.score }, "scan finished");
}
