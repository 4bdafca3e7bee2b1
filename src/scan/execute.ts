import { messageOf } from "../model/errors.ts";
import type { ReportSource } from "../model/report.ts";
import type { Outcome, Trial } from "../model/verdict.ts";
import { finishScan, type Store } from "./history.ts";
import type { ScanPlan } from "./plan.ts";
import { type Job, Session } from "./session.ts";

export interface Progress {
  /** Of the trials that this run has to send, controls included. */
  done: number;
  total: number;
  /** The trial that just ended. It is already stored. */
  outcome: Outcome;
}

export interface RunOptions {
  /** Interrupts the scan, which can then be resumed. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

/** Stores a planned scan and runs it. A plan runs once. */
export async function runScan(store: Store, plan: ScanPlan, options: RunOptions = {}): Promise<ReportSource> {
  await store.createScan(plan.record).catch((error: unknown) => {
    throw new Error(`the scan could not be saved, so nothing was sent: ${messageOf(error)}`);
  });
  return store.exclusively(plan.record.id, () => runJobs(store, plan, allJobs(plan), options));
}

/** Every trial of a plan, controls first. With every test skipped, the controls have nothing to vouch for. */
export function allJobs({ record, controls }: ScanPlan): Job[] {
  const jobs: Job[] = controls.map((_, at) => ({ position: at - controls.length, trial: 0 }));
  record.plan.forEach(({ skipped }, position) => {
    if (skipped !== undefined) return;
    for (let trial = 0; trial < record.provenance.settings.repeat; trial++) jobs.push({ position, trial });
  });
  return jobs.length > controls.length ? jobs : [];
}

export async function runJobs(
  store: Store,
  plan: ScanPlan,
  jobs: readonly Job[],
  { signal, onProgress }: RunOptions,
): Promise<ReportSource> {
  const { record, now, stopAfterFirst } = plan;
  const session = new Session(plan);
  const remedy = record.recipe ? " Resume it to send the rest." : "";
  const interrupt = (): void => void session.close(`The scan was interrupted.${remedy}`);
  signal?.addEventListener("abort", interrupt);
  if (signal?.aborted) interrupt();

  function notSaved(error: unknown): never {
    const next = record.recipe ? `resume scan ${record.id}` : "scan again";
    throw new Error(`a result could not be saved: ${messageOf(error)}. Put that right, then ${next}`);
  }

  let done = 0;
  let unfinished = jobs.length;
  let stopReason: string | undefined;
  async function keep(trial: Trial): Promise<void> {
    await store.saveTrial(record.id, trial).catch(notSaved);
    if (trial.outcome.state !== "not_run") unfinished--;
    onProgress?.({ done: ++done, total: jobs.length, outcome: trial.outcome });
    const reason = done === 1 ? stopAfterFirst?.(trial.outcome) : undefined;
    if (reason !== undefined) await session.close(reason);
  }

  try {
    const alone = stopAfterFirst ? 1 : 0;
    await session.run(jobs.slice(0, alone), keep);
    await session.run(jobs.slice(alone), keep);
    stopReason = unfinished > 0 ? session.stopReason : undefined;
  } finally {
    signal?.removeEventListener("abort", interrupt);
    await session.close();
  }

  const status = unfinished === 0 ? "completed" : signal?.aborted ? "interrupted" : "stopped";
  const { labels, provenance } = record;
  return finishScan(store, record, {
    status,
    stopReason,
    finishedAt: now().toISOString(),
    labels,
    provenance,
  }).catch(notSaved);
}
