import type { PlanView, ResumeRequest, ScanItem, ScanOrigin, ScanRequest } from "../../model/api.ts";
import { LOCAL_TARGET } from "../../model/api-targets.ts";
import type { RunSettings } from "../../model/scan.ts";
import { MOST_CONCURRENCY } from "../../run/pacer.ts";
import { skipsOf } from "../../scan/doctor.ts";
import { allJobs } from "../../scan/execute.ts";
import { planScan, type Recipe, type ScanPlan } from "../../scan/plan.ts";
import { keyOf, planResume } from "../../scan/resume.ts";
import type { Brief } from "../../store/service/documents.ts";
import { seriesOf } from "../../store/store.ts";
import { quote } from "../access/allowance.ts";
import { audit } from "../access/audit.ts";
import { found, Refusal } from "../refusal.ts";
import { change, newId, type Scope } from "../scope.ts";
import { optionsFor } from "../targets/connect.ts";
import { countSkips, reachTarget } from "../targets/reach.ts";
import { findEntry, itemOf } from "./find.ts";

/** Under a rate, more lanes than calls in this long would only hold workers' slots while they wait. */
const RATE_WINDOW_SECONDS = 30;

export async function previewScan(scope: Scope, { targetId, ...request }: ScanRequest): Promise<PlanView> {
  const asked = await released(
    await planScan({ ...(await reachTarget(scope, targetId)).options, ...request }),
  );
  const workspace = found(await scope.records.workspaces.get(scope.actor.workspaceId), "workspace");
  const { plan, obstacle } = await quote(scope, workspace, asked, 1);
  const { target, corpus, settings, limits } = plan.record.provenance;
  const skips = countSkips(skipsOf(plan.record));
  return {
    target,
    corpus,
    planned: plan.tests.length,
    skipped: skips.reduce((sum, { count }) => sum + count, 0),
    controls: plan.controls.length,
    skips,
    settings,
    limits,
    expected: plan.expected,
    obstacle,
  };
}

export async function startScan(
  scope: Scope,
  { targetId, ...request }: ScanRequest,
  scheduleId?: string,
): Promise<ScanItem> {
  const { name, options, snapshot } = await reachTarget(scope, targetId);
  const plan = await released(await planScan({ ...options, ...request }));
  const series = targetId === LOCAL_TARGET ? seriesOf(plan.target.info) : targetId;
  const origin = { series, targetId, targetName: name, startedBy: scope.actor.name, scheduleId };
  return launch(
    scope,
    scope.local ? plan : withoutConfig(plan),
    { series, target: snapshot, total: allJobs(plan).length },
    origin,
  );
}

/** From a stored recipe, the command line would run a member's configuration in the operator's environment. */
function withoutConfig(plan: ScanPlan): ScanPlan {
  const recipe: Recipe = { ...(plan.record.recipe as Recipe), config: undefined };
  return { ...plan, record: { ...plan.record, recipe } };
}

export async function resumeScan(scope: Scope, id: string, request: ResumeRequest): Promise<ScanItem> {
  const { series, targetId = LOCAL_TARGET } = (await findEntry(scope, id)).origin;
  const reach = targetId === LOCAL_TARGET ? undefined : await reachTarget(scope, targetId);
  const options = reach?.options ?? optionsFor(scope, scope.actor.workspaceId, undefined);
  const { store } = scope.records;
  // The command line may be running it, in the same data folder.
  const { plan, jobs } = await store.exclusively(id, () => planResume(store, id, { ...options, ...request }));
  await released(plan);
  if (jobs.length === 0 && plan.record.status !== "running")
    throw new Refusal("conflict", "the scan has nothing left to send.");
  return launch(scope, plan, {
    series,
    target: reach?.snapshot,
    total: jobs.length,
    retryErrors: request.retryErrors,
    rechecksAfter: jobs[0]?.rechecks ? keyOf(jobs[0]) : undefined,
  });
}

/** Reserves the allowance, stores the run and queues its lanes, all or nothing. A new scan has an `origin`. */
async function launch(
  scope: Scope,
  asked: ScanPlan,
  work: Omit<Brief, "lanes" | "isMetered">,
  origin?: ScanOrigin,
): Promise<ScanItem> {
  const scanId = asked.record.id;
  await change(scope, async (scope, workspace) => {
    const { records, queue, now } = scope;
    const earlier = await records.runs.ofScan(scanId);
    if (earlier[0]?.brief) throw new Refusal("conflict", "the scan is running.");
    const isPaid = earlier.some(({ assessments }) => assessments > 0);
    const { plan, charge, obstacle } = await quote(scope, workspace, asked, isPaid ? 0 : 1);
    if (obstacle) throw new Refusal("over-allowance", obstacle);

    const { labels, provenance } = plan.record;
    if (origin) {
      await records.store.createScan(plan.record);
      await records.catalogue.file(scanId, workspace.id, origin);
    } else {
      const { finishedAt } = await findEntry(scope, scanId);
      if (finishedAt !== plan.record.finishedAt)
        throw new Refusal("conflict", "the scan has just changed. Try again.");
      await records.store.setProgress(scanId, { status: "running", labels, provenance });
    }
    const runId = newId();
    const brief = { ...work, isMetered: plan.isMetered, lanes: lanesFor(provenance.settings, work.total) };
    const run = {
      id: runId,
      workspaceId: workspace.id,
      scanId,
      number: earlier.length + 1,
      brief,
      ...charge,
    };
    await records.runs.add(run, now().toISOString());
    await audit(
      scope,
      origin ? "scan.started" : "scan.resumed",
      scanId,
      `${provenance.corpus.name} at ${provenance.target.address}`,
    );
    await queue.send(
      Array.from({ length: brief.lanes }, (_, lane) => ({ kind: "lane", runId, lane, next: lane })),
      records,
    );
  });
  return itemOf(scope, await findEntry(scope, scanId));
}

/** A lane has one trial in flight, so their number is the scan's concurrency over all workers. */
function lanesFor({ concurrency, rate = Infinity }: RunSettings, trials: number): number {
  const lanes = concurrency ?? Math.min(MOST_CONCURRENCY, Math.ceil(rate * RATE_WINDOW_SECONDS));
  return Math.max(1, Math.min(lanes, trials));
}

/** Workers make connections of their own. */
async function released(plan: ScanPlan): Promise<ScanPlan> {
  await Promise.all([plan.target.close(), plan.judge?.target.close()]);
  return plan;
}
