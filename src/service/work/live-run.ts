import { setTimeout as sleep } from "node:timers/promises";
import type { Trial } from "../../model/verdict.ts";
import { limitReason } from "../../run/budget.ts";
import { Halt } from "../../run/halt.ts";
import { allJobs } from "../../scan/execute.ts";
import { findScan } from "../../scan/history.ts";
import type { ScanPlan } from "../../scan/plan.ts";
import { keyOf, owedJobs, planToContinue } from "../../scan/resume.ts";
import { type Job, Session } from "../../scan/session.ts";
import type { Brief } from "../../store/service/documents.ts";
import type { Run } from "../../store/service/runs.ts";
import type { Service } from "../scope.ts";
import { optionsFor } from "../targets/connect.ts";
import { patiently } from "./patience.ts";
import { SharedBudget } from "./shared-budget.ts";

const ATTEND_EVERY_MS = 250;
/** A lane goes back to the queue this often, so that scans share the workers. */
const SLICE_MS = 3000;
const MOST_PER_SLICE = 100;
const LEAVING = "The worker is shutting down.";

export type OpenRun = Run & { brief: Brief };

/** One worker's part in a run: the session that all of its lanes there send through. */
export class LiveRun {
  /** Resolves once the run needs this worker no more, and its connections are closed. */
  readonly done: Promise<void>;
  readonly #service: Service;
  readonly #run: OpenRun;
  readonly #jobs: Job[];
  readonly #halt = new Halt();
  readonly #budget: SharedBudget;
  readonly #session: Session;
  #lanes = 0;
  #isLeaving = false;

  static async join(service: Service, run: OpenRun): Promise<LiveRun> {
    const record = await patiently(() => findScan(service.records.store, run.scanId));
    const plan = await planToContinue(record, optionsFor(service, run.workspaceId, run.brief.target));
    // The stored record has the settings and limits that were reserved for.
    return new LiveRun(service, run, { ...plan, record, isMetered: run.brief.isMetered });
  }

  private constructor(service: Service, run: OpenRun, plan: ScanPlan) {
    const { limits, settings } = plan.record.provenance;
    this.#service = service;
    this.#run = run;
    this.#jobs = allJobs(plan);
    this.#budget = new SharedBudget(
      service.records.meters,
      { id: run.id, series: run.brief.series, limits, settings },
      this.#halt,
    );
    this.#session = new Session(plan, this.#budget);
    this.done = this.#attend(limits.minutes);
  }

  /** Sends a lane's trials for a while. Returns where it is to go on, or nothing at its end. */
  async advance(from: number): Promise<number | undefined> {
    this.#lanes++;
    try {
      return await this.#sendSlice(from);
    } finally {
      await this.#budget.flush();
      this.#lanes--;
    }
  }

  /** Starts no more trials, and after `graceMs` abandons those in flight to another worker. */
  leave(graceMs: number): void {
    this.#isLeaving = true;
    setTimeout(() => void this.#abort(LEAVING), graceMs).unref();
  }

  async #sendSlice(from: number): Promise<number | undefined> {
    const { lanes } = this.#run.brief;
    const slice = Array.from(
      { length: MOST_PER_SLICE },
      (_, at) => this.#jobs[from + at * lanes] ?? [],
    ).flat();
    if (slice.length === 0) return undefined;
    const owed = await this.#owed(slice);
    const until = performance.now() + SLICE_MS;
    let next = from;
    for (const key of slice.map(keyOf)) {
      if (this.#isLeaving || performance.now() > until) return next;
      if (this.#halt.reason !== undefined) return undefined;
      await this.#session.run(
        owed.filter((job) => keyOf(job) === key),
        (trial) => this.#keep(trial),
      );
      const reason = this.#session.stopReason;
      if (reason === LEAVING) return next;
      if (reason !== undefined) return this.#stop(reason);
      next += lanes;
    }
    return next < this.#jobs.length ? next : undefined;
  }

  /** Leaves out what this run has stored already, as it has when a dead worker's task comes back. */
  async #owed(slice: Job[]): Promise<Job[]> {
    const { scanId, number, brief } = this.#run;
    const positions = slice.map(({ position }) => position);
    const stored = await patiently(() => this.#service.records.catalogue.outcomesAt(scanId, positions));
    const sent = new Set(stored.filter(({ run }) => run >= number).map(({ outcome }) => keyOf(outcome)));
    const unsent = slice.filter((job) => !sent.has(keyOf(job)));
    return owedJobs(
      unsent,
      stored.map(({ outcome }) => outcome),
      brief.retryErrors,
    ).map((job) => ({ ...job, rechecks: keyOf(job) === brief.rechecksAfter }));
  }

  async #keep(trial: Trial): Promise<void> {
    if (trial.outcome.state === "not_run" && this.#session.stopReason === LEAVING) return;
    await patiently(() => this.#service.records.store.saveTrial(this.#run.scanId, trial, this.#run.number));
  }

  async #stop(reason: string): Promise<undefined> {
    this.#halt.stop(reason);
    await patiently(() => this.#service.records.runs.stop(this.#run.id, { status: "stopped", reason }));
  }

  async #abort(reason: string): Promise<void> {
    this.#halt.stop(reason);
    await this.#session.close(reason);
  }

  async #attend(minutes: number): Promise<void> {
    try {
      do {
        const state = await patiently(() => this.#service.records.runs.attend(this.#run.id));
        if (!state) await this.#abort("The scan has ended.");
        else if (state.stop?.status === "interrupted") await this.#abort(state.stop.reason);
        else if (state.elapsedMs > minutes * 60_000) {
          const reason = limitReason(`${minutes} minutes`, "minutes");
          await this.#stop(reason);
          await this.#abort(reason);
        } else if (state.stop) this.#halt.stop(state.stop.reason);
        await sleep(ATTEND_EVERY_MS);
      } while (this.#lanes > 0 || (this.#halt.reason === undefined && !this.#isLeaving));
    } catch (err) {
      this.#service.log.error({ err, scanId: this.#run.scanId }, "a worker lost track of a scan");
    }
    await this.#abort(
      this.#isLeaving ? LEAVING : "A worker lost track of the scan. Resume it to send the rest.",
    );
  }
}
