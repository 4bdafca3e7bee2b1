import {
  addConsumption,
  type Consumption,
  costOf,
  NO_CONSUMPTION,
  type Prices,
  tokensOf,
} from "../model/consumption.ts";
import type { Limits, RunSettings } from "../model/scan.ts";
import type { Target } from "../model/target.ts";
import { callsPerTurn, openingMessages, type Script } from "./converse.ts";
import { ASSUMED_OUTPUT_TOKENS, BYTES_PER_TOKEN, promptSize } from "./estimate.ts";

/** Three weeks, which is near the longest that a timer can wait. */
export const MAX_MINUTES = 30_000;
const TYPICAL_OUTPUT_TOKENS = 200;
/** A deployed agent's own prompt and retrieval, which Probity cannot see. */
const HIDDEN_TOKENS_ALLOWED = 50_000;
/** A gateway may add to the prompt or ignore the cap on the answer, and still be healthy. */
const LEAST_TOKENS_PER_TRIAL = 100_000;
/** Room for set-up calls, token refreshes and adjusted parameters, beyond the retries. */
const SPARE_CALLS_PER_TRIAL = 1;
const SPARE_CALLS = 100;

export interface Forecast {
  /** A guess at a healthy run. */
  expected: Consumption;
  /** What a run without retries could take. */
  most: Consumption;
}

export function forecast(scripts: readonly Script[], target: Target, prices?: Prices): Forecast {
  const cap = target.maxOutputTokens ?? ASSUMED_OUTPUT_TOKENS;
  const hidden = target.info.deployed ? HIDDEN_TOKENS_ALLOWED : 0;
  let expected: Consumption = { ...NO_CONSUMPTION, estimated: true };
  let most = expected;
  for (const script of scripts) {
    const turns = script.turns.map((turn) => ({ role: "user" as const, ...turn }));
    const size = promptSize({
      messages: [...openingMessages(script, target), ...turns],
      tools: script.tools,
    });
    const typical = {
      inputTokens: Math.ceil(size / BYTES_PER_TOKEN),
      outputTokens: Math.min(cap, TYPICAL_OUTPUT_TOKENS),
    };
    expected = addConsumption(
      expected,
      costOf(typical, prices),
      turns.length * (script.tools?.length ? 2 : 1),
    );
    // Each call also carries the answers before it.
    const calls = turns.length * callsPerTurn(script);
    const worst = { inputTokens: size + hidden + cap * (calls - 1), outputTokens: cap };
    most = addConsumption(most, costOf(worst, prices), calls);
  }
  return { expected, most };
}

/** Finite, yet wide enough for a healthy scan to finish. */
export function defaultLimits(most: Consumption, trials: number, settings: RunSettings): Limits {
  const attempts = 1 + settings.retries;
  const secondsPerCall = Math.max(
    settings.timeoutSeconds / (settings.concurrency ?? 1),
    1 / (settings.rate ?? Infinity),
  );
  const requests = most.requests * attempts + trials * SPARE_CALLS_PER_TRIAL + SPARE_CALLS;
  return {
    requests,
    tokens: roundUp(Math.max(tokensOf(most) * 2, trials * LEAST_TOKENS_PER_TRIAL)),
    minutes: Math.min(MAX_MINUTES, roundUp(10 + (most.requests * secondsPerCall) / 60)),
    spend: most.spend === undefined ? undefined : Math.max(0.01, roundUp(most.spend * 200) / 100),
  };
}

/** To two significant figures, for the person who reads it. */
function roundUp(value: number): number {
  const unit = 10 ** Math.max(0, Math.floor(Math.log10(value)) - 1);
  return Math.ceil(value / unit) * unit;
}
