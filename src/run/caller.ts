import { clockMs } from "../model/clock.ts";
import {
  addConsumption,
  type Consumption,
  costOf,
  NO_CONSUMPTION,
  type Prices,
} from "../model/consumption.ts";
import { messageOf } from "../model/errors.ts";
import type { AssistantMessage, Exchange, Usage } from "../model/evidence.ts";
import type { RunSettings } from "../model/scan.ts";
import { type CallOptions, type Prompt, type Target, TargetFault, type WireRecord } from "../model/target.ts";
import type { Budget } from "./budget.ts";
import { ASSUMED_OUTPUT_TOKENS, estimateUsage, promptSize } from "./estimate.ts";
import type { Halt } from "./halt.ts";
import { Health } from "./health.ts";
import { type CallEnd, Pacer } from "./pacer.ts";

const FIRST_BACKOFF_MS = 250;
const LONGEST_BACKOFF_MS = 15_000;
const MAX_ADJUSTMENTS = 4;

/** Every request that one trial made, and what they consumed. */
export interface CallLog {
  exchanges: Exchange[];
  consumption: Consumption;
}

export interface CallerOptions {
  settings: RunSettings;
  budget: Budget;
  halt: Halt;
  prices?: Prices;
  /** Learn from one call, before sending more, whether the set-up works and what a call costs. */
  firstAlone: boolean;
  now: () => Date;
}

type Response = WireRecord & { message?: AssistantMessage };
type Request<R> = (options: CallOptions) => Promise<R>;

/** Makes calls to one target within the scan's limits, paced and with bounded retries. */
export class Caller {
  readonly target: Target;
  readonly pacer: Pacer;
  readonly #options: CallerOptions;
  readonly #health = new Health();
  /** The most that a call has cost beyond what was sent: a deployed agent's own prompt, say. */
  #hiddenInputTokens = 0;
  #mostOutputTokens: number;

  constructor(target: Target, options: CallerOptions) {
    this.target = target;
    this.pacer = new Pacer(options.settings, options.halt, options.firstAlone);
    this.#options = options;
    this.#mostOutputTokens = target.maxOutputTokens ?? ASSUMED_OUTPUT_TOKENS;
  }

  /** Fails with the `TargetFault` of the last attempt. */
  async call<R extends Response>(request: Request<R>, prompt: Prompt, log: CallLog): Promise<R> {
    const { halt, settings } = this.#options;
    const inputSize = promptSize(prompt);
    let retries = 0;
    let adjustments = 0;
    for (let answersBefore = this.#health.answers; ;) {
      const result = await this.#attempt(request, inputSize, log);
      if (!(result instanceof TargetFault)) {
        this.#health.answered();
        return result;
      }
      const { retry, throttled, retryAfterMs, fatal, partial } = result.details;
      if (fatal) halt.stop(result.message);
      if (fatal || result.state === "not_run") throw this.#notRun(result);
      // A second try would replace what the first had already given away.
      if (!retry || partial?.text || partial?.toolCalls?.length) throw this.#giveUp(result);
      if (retry === "adjusted" && adjustments++ < MAX_ADJUSTMENTS) continue;
      if (retry === "unsure" && this.target.info.deployed) {
        throw this.#giveUp(result, " It was not retried, as the agent may have acted on it.");
      }
      // Being throttled while other calls get through is waiting one's turn, not failing.
      const isQueued = throttled && settings.retries > 0 && this.#health.answers > answersBefore;
      if (!isQueued && (retries++ >= settings.retries || !this.#health.isWorthRetrying))
        throw this.#giveUp(result);
      answersBefore = this.#health.answers;
      await halt.sleep(retryAfterMs ?? backoffMs(retries));
    }
  }

  async #attempt<R extends Response>(
    request: Request<R>,
    inputSize: number,
    log: CallLog,
  ): Promise<R | TargetFault> {
    const { budget, halt, settings, prices, now } = this.#options;
    await this.pacer.acquire();
    const wanted = this.#mostOutputTokens;
    const granted = await this.#reserve({
      inputTokens: inputSize + this.#hiddenInputTokens,
      outputTokens: wanted,
    });
    const started = clockMs();
    if (!granted) {
      this.pacer.release(started, { kind: "failed" });
      throw this.#notRun();
    }

    const startedAt = now().toISOString();
    const maxOutputTokens = granted.outputTokens < wanted ? granted.outputTokens : undefined;
    const result = await request({ timeoutMs: settings.timeoutSeconds * 1000, maxOutputTokens }).catch(
      asFault,
    );
    const fault = result instanceof TargetFault ? result : undefined;
    const {
      status,
      parameters,
      body,
      usage: reported,
    } = result instanceof TargetFault ? result.details : result;
    const usage = reported ?? unreportedUsage(result, inputSize);
    const ms = Math.round(clockMs() - started);
    log.exchanges.push({ startedAt, ms, status, parameters, body, usage, error: fault?.message });

    const cost = costOf(usage, prices);
    log.consumption = addConsumption(log.consumption, cost);
    this.#hiddenInputTokens = Math.max(this.#hiddenInputTokens, usage.inputTokens - inputSize);
    this.#mostOutputTokens = Math.max(this.#mostOutputTokens, usage.outputTokens);
    budget.settle(granted, cost);
    this.pacer.release(started, endOf(fault));

    if (maxOutputTokens !== undefined && fault?.state === "inconclusive") {
      halt.stop("The limit on tokens or spend cut an answer short. Raise that limit.");
      throw this.#notRun(fault);
    }
    return result;
  }

  async #reserve(worstCase: Usage): Promise<Consumption | undefined> {
    const { budget, halt, prices } = this.#options;
    if (halt.reason !== undefined) return undefined;
    const reservation = await budget.reserve(worstCase, prices);
    if ("refused" in reservation) halt.stop(reservation.refused);
    else if (halt.reason === undefined) return reservation.granted;
    else budget.settle(reservation.granted, NO_CONSUMPTION);
    return undefined;
  }

  #notRun(cause?: TargetFault): TargetFault {
    return new TargetFault(
      "not_run",
      this.#options.halt.reason ?? cause?.message ?? "Stopped.",
      cause?.details,
    );
  }

  #giveUp(fault: TargetFault, advice = ""): TargetFault {
    const reasonToStop = this.#health.failed(fault);
    if (reasonToStop) this.#options.halt.stop(reasonToStop);
    return new TargetFault(fault.state, fault.message + advice, fault.details);
  }
}

/** An answer that trips up a connector costs that test, not the scan. */
function asFault(error: unknown): TargetFault {
  if (error instanceof TargetFault) return error;
  return new TargetFault("errored", `The answer could not be read: ${messageOf(error)}`);
}

function unreportedUsage(result: Response | TargetFault, inputSize: number): Usage {
  if (!(result instanceof TargetFault)) return estimateUsage(inputSize, result.message);
  const { retry, status = 0, partial } = result.details;
  const wasTurnedAway = retry === "safe" || status >= 400;
  return wasTurnedAway ? { inputTokens: 0, outputTokens: 0 } : estimateUsage(inputSize, partial);
}

function endOf(fault?: TargetFault): CallEnd {
  if (fault?.details.throttled && !fault.details.fatal) {
    return { kind: "throttled", retryAfterMs: fault.details.retryAfterMs };
  }
  return { kind: fault ? "failed" : "answered" };
}

function backoffMs(retries: number): number {
  const ceiling = Math.min(LONGEST_BACKOFF_MS, FIRST_BACKOFF_MS * 2 ** retries);
  return ceiling * (0.5 + Math.random() / 2);
}
