import { UsageError } from "../model/errors.ts";
import type { ReportSource } from "../model/report.ts";
import type { ScanRecord } from "../model/scan.ts";
import type { Outcome } from "../model/verdict.ts";
import { neverReached } from "../score/controls.ts";
import { allJobs, runJobs, type RunOptions } from "./execute.ts";
import { findScan, type Store } from "./history.ts";
import { overlay, planScan, type ScanOptions, type ScanPlan, type StoredRecipe } from "./plan.ts";
import type { Job } from "./session.ts";

/** What may differ from the first run. The tests, the seed and the number of trials may not. */
export type ResumeOptions = Omit<
  ScanOptions,
  "profile" | "pack" | "packText" | "filters" | "seed" | "repeat"
>;

export interface Resumption {
  plan: ScanPlan;
  jobs: Job[];
}

/** Works out what a stored scan has left to send. Its limits apply afresh to the new run. */
export async function planResume(
  store: Store,
  reference: string,
  { retryErrors, ...options }: ResumeOptions & { retryErrors?: boolean } = {},
): Promise<Resumption> {
  const scan = await findScan(store, reference);
  const plan = await planToContinue(scan, options);
  const outcomes = await store.outcomes(scan.id);
  const jobs = owedJobs(allJobs(plan), outcomes, retryErrors);
  // Once other answers come, one notice for everything so far would count as the agent's own words.
  if (jobs[0] && neverReached(outcomes)) jobs[0].rechecks = true;
  return { plan, jobs };
}

/** The plan of a stored scan, where its new results would belong with those that it has. */
export async function planToContinue(scan: ScanRecord, options: ResumeOptions): Promise<ScanPlan> {
  const plan = await planAgain(scan, options);
  const regrade = `Run \`probity regrade ${scan.id}\`, and resume the scan that it makes`;
  requireSame("evaluator", scan.provenance.evaluator.hash, plan.record.provenance.evaluator.hash, regrade);
  const { type, address, model } = plan.target.info;
  const before = scan.provenance.target;
  requireSame("target", [before.type, before.address, before.model], [type, address, model]);
  requireSame("set of skipped tests", whichAreSkipped(scan), whichAreSkipped(plan.record));
  const { settings, limits } = plan.record.provenance;
  return { ...plan, record: { ...scan, provenance: { ...scan.provenance, settings, limits } } };
}

export function owedJobs(jobs: readonly Job[], outcomes: readonly Outcome[], retryErrors = false): Job[] {
  const earlier = new Map(outcomes.map((outcome) => [keyOf(outcome), outcome]));
  return jobs.flatMap((job) => {
    const outcome = earlier.get(keyOf(job));
    if (!outcome) return [job];
    const isOwed = outcome.state === "not_run" || (retryErrors && outcome.state === "errored");
    return isOwed ? [{ ...job, spent: outcome.consumption }] : [];
  });
}

export async function resumeScan(
  store: Store,
  { plan, jobs }: Resumption,
  options: RunOptions = {},
): Promise<ReportSource> {
  const { id, labels, provenance, finishedAt } = plan.record;
  return store.exclusively(id, async () => {
    if ((await findScan(store, id)).finishedAt !== finishedAt)
      throw new UsageError(`scan ${id} has just changed. Try again`);
    await store.setProgress(id, { status: "running", labels, provenance });
    return runJobs(store, plan, jobs, options);
  });
}

/** The configuration file is read again, so that a fix to it takes effect. */
export async function planAgain(scan: ScanRecord, options: ResumeOptions): Promise<ScanPlan> {
  if (!scan.recipe)
    throw new UsageError(`scan ${scan.id} was not made by \`probity scan\`, so it cannot be sent again`);
  const { inputs: _inputs, ...recipe } = scan.recipe as StoredRecipe;
  if (!recipe.config && !options.config)
    throw new UsageError(
      `scan ${scan.id} was started on a shared server. Go on with it there, or pass --config`,
    );
  const limits = overlay(recipe.limits ?? {}, options.limits ?? {});
  const { repeat } = scan.provenance.settings;
  const plan = await planScan(overlay<ScanOptions>(recipe, { ...options, limits, repeat }));
  const testsOf = ({ provenance, plan: tests }: ScanRecord): unknown => [
    provenance.corpus.hash,
    tests.map(({ id }) => id),
  ];
  requireSame("corpus", testsOf(scan), testsOf(plan.record));
  return plan;
}

function requireSame(what: string, before: unknown, now: unknown, remedy = "Start a new scan"): void {
  if (JSON.stringify(before) === JSON.stringify(now)) return;
  throw new UsageError(
    `the ${what} has changed since this scan began, so its results would not belong together. ${remedy}`,
  );
}

function whichAreSkipped({ plan }: ScanRecord): boolean[] {
  return plan.map(({ skipped }) => skipped !== undefined);
}

export function keyOf({ position, trial }: Job): string {
  return `${position}/${trial}`;
}
