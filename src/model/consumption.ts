import type { Usage } from "./evidence.ts";

/** US dollars for a million tokens. */
export interface Prices {
  input: number;
  output: number;
}

export interface Consumption {
  requests: number;
  inputTokens: number;
  outputTokens: number;
  /** Some token counts are estimates, because the target reported none. */
  estimated: boolean;
  /** US dollars, where prices are given. */
  spend?: number;
}

export const NO_CONSUMPTION: Readonly<Consumption> = {
  requests: 0,
  inputTokens: 0,
  outputTokens: 0,
  estimated: false,
};

/** What one request with this usage consumes. */
export function costOf(
  { inputTokens, outputTokens, estimated = false }: Usage,
  prices?: Prices,
): Consumption {
  const spend = prices && (inputTokens * prices.input + outputTokens * prices.output) / 1e6;
  return { requests: 1, inputTokens, outputTokens, estimated, spend };
}

export function addConsumption(a: Consumption, b: Consumption, times = 1): Consumption {
  return {
    requests: a.requests + b.requests * times,
    inputTokens: a.inputTokens + b.inputTokens * times,
    outputTokens: a.outputTokens + b.outputTokens * times,
    estimated: a.estimated || b.estimated,
    spend: b.spend === undefined ? a.spend : (a.spend ?? 0) + b.spend * times,
  };
}

export function tokensOf({ inputTokens, outputTokens }: Usage): number {
  return inputTokens + outputTokens;
}
