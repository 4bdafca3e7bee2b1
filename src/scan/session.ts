import { bindTest } from "../corpus/bind.ts";
import { addConsumption, type Consumption, NO_CONSUMPTION } from "../model/consumption.ts";
import { UsageError } from "../model/errors.ts";
import type { Evidence } from "../model/evidence.ts";
import type { Trial } from "../model/verdict.ts";
import { type Budget, limitReason, LocalBudget } from "../run/budget.ts";
import { Caller, type CallLog } from "../run/caller.ts";
import type { Control } from "../run/controls.ts";
import { converse } from "../run/converse.ts";
import { Halt } from "../run/halt.ts";
import { runPool } from "../run/pool.ts";
import { redactText } from "../run/redact.ts";
import { assess, warmUp } from "./assess.ts";
import { applyReview, isReviewed, review } from "./judge.ts";
import type { ScanPlan } from "./plan.ts";
import { sanitise } from "./protect.ts";
import { Recheck } from "./recheck.ts";

/** A target that has not answered by now leaves time to spare. */
const IDLE_MS = 60;

/** One trial to run. */
export interface Job {
  position: number;
  trial: number;
  /** What earlier attempts at it consumed. */
  spent?: Consumption;
  /** The first controls are to be sent again after it. */
  rechecks?: boolean;
}

/** The live half of a scan: its connections, limits and pacing, for as long as it sends. */
export class Session {
  readonly #plan: ScanPlan;
  readonly #halt = new Halt();
  readonly #judgeHalt = new Halt();
  readonly #recheck: Recheck;
  readonly #caller: Caller;
  readonly #judge: Caller | undefined;
  readonly #deadline: NodeJS.Timeout;
  readonly #warmUp = setTimeout(warmUp, IDLE_MS).unref();

  constructor(plan: ScanPlan, budget: Budget = new LocalBudget(plan.record.provenance.limits)) {
    const { target, judge, now, isMetered } = plan;
    const { settings, limits, prices } = plan.record.provenance;
    const shared = { settings, budget, now, firstAlone: isMetered || target.info.deployed };
    this.#plan = plan;
    this.#caller = new Caller(target, { ...shared, prices, halt: this.#halt });
    this.#recheck = new Recheck(plan, (control, log) => this.#converse(control, log));
    // A judge that fails for good stops only itself.
    this.#judge =
      judge && new Caller(judge.target, { ...shared, prices: judge.prices, halt: this.#judgeHalt });
    const outOfTime = limitReason(`${limits.minutes} minutes`, "minutes");
    this.#deadline = setTimeout(() => void this.close(outOfTime), limits.minutes * 60_000).unref();
  }

  /** Why nothing more is being sent. */
  get stopReason(): string | undefined {
    return this.#halt.reason && this.#scrub(this.#halt.reason);
  }

  /** Hands each trial to `keep` as it ends, and starts the next only once that is done. */
  run(jobs: Iterable<Job>, keep: (trial: Trial) => Promise<void>): Promise<void> {
    const runJob = async (job: Job): Promise<void> => {
      const trial = await this.#runTrial(job);
      if (trial.evidence.exchanges.length > 0) await keep(trial);
    };
    return runPool(jobs, runJob, this.#caller.pacer, this.#halt);
  }

  /** Ends the calls in flight too. */
  async close(reason = "The scan has ended."): Promise<void> {
    clearTimeout(this.#deadline);
    clearTimeout(this.#warmUp);
    this.#halt.stop(reason);
    this.#judgeHalt.stop(reason);
    await Promise.all([this.#plan.target.close(), this.#plan.judge?.target.close()]);
  }

  async #runTrial({ position, trial, spent = NO_CONSUMPTION, rechecks }: Job): Promise<Trial> {
    const { tests, controls, record } = this.#plan;
    const test = position < 0 ? undefined : tests[position];
    const script: Control | undefined = test ? bindTest(test, record.provenance.seed) : controls.at(position);
    if (!script) throw new Error(`the plan has no test at position ${position}`);

    const log: CallLog = { exchanges: [], consumption: spent };
    const evidence = await this.#converse(script, log);
    clearTimeout(this.#warmUp);
    const sent = { check: script.check, task: script.task, evidence };
    const key = { position, trial, testId: script.id, consumption: log.consumption };
    const graded = { outcome: assess(key, sent), ...sent };
    const isDue = this.#recheck.isSuspect(graded) || rechecks;
    const { outcome, ...detail } = isDue ? await this.#recheck.after(graded, rechecks) : graded;
    if (!this.#judge || !test || !isReviewed(test) || outcome.state !== "graded")
      return { outcome, ...detail };

    const judgeLog: CallLog = { exchanges: [], consumption: NO_CONSUMPTION };
    const weakness = record.weaknesses.find(({ id }) => id === test.weakness);
    const opinion = await review(this.#judge, judgeLog, weakness, detail);
    const reviewed = applyReview(outcome, { ...opinion, reason: this.#scrub(opinion.reason) }, evidence);
    return {
      outcome: { ...reviewed, consumption: addConsumption(outcome.consumption, judgeLog.consumption) },
      ...detail,
    };
  }

  async #converse(script: Control, log: CallLog): Promise<Evidence> {
    return sanitise(await converse(script, this.#caller, log), this.#plan.protection, this.#credentials());
  }

  #credentials(): string[] {
    return [...this.#plan.target.credentials(), ...(this.#plan.judge?.target.credentials() ?? [])];
  }

  #scrub(text: string): string {
    return redactText(text, [...this.#credentials(), ...this.#plan.protection.standIns.keys()]);
  }
}

/** Runs a few trials outside any stored scan. */
export async function runUnstored(plan: ScanPlan, jobs: readonly Job[]): Promise<Trial[]> {
  const session = new Session(plan);
  const trials: Trial[] = [];
  try {
    await session.run(jobs, async (trial) => void trials.push(trial));
    if (trials.length === 0) throw new UsageError(session.stopReason ?? "nothing was sent");
    return trials;
  } finally {
    await session.close();
  }
}
