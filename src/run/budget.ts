import {
  addConsumption,
  type Consumption,
  costOf,
  NO_CONSUMPTION,
  type Prices,
  tokensOf,
} from "../model/consumption.ts";
import type { Usage } from "../model/evidence.ts";
import type { Limits } from "../model/scan.ts";
import { Waiters } from "./waiters.ts";

/** Room for less than this is not worth a call. */
const SHORTEST_ANSWER_TOKENS = 64;

export type Reservation = { granted: Consumption } | { refused: string };

/** A scan's limits on requests, tokens and spend. Each call's worst case is set aside before it is sent. */
export interface Budget {
  /** May grant fewer output tokens than asked for, when no more are left. */
  reserve(worstCase: Usage, prices?: Prices): Promise<Reservation>;
  settle(granted: Consumption, actual: Consumption): void;
}

export class LocalBudget implements Budget {
  readonly #limits: Limits;
  readonly #waiters = new Waiters();
  #taken: Consumption = NO_CONSUMPTION;
  #unsettled = 0;

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  async reserve(worstCase: Usage, prices?: Prices): Promise<Reservation> {
    for (let { outputTokens } = worstCase; ;) {
      const granted = costOf({ inputTokens: worstCase.inputTokens, outputTokens }, prices);
      const taken = addConsumption(this.#taken, granted);
      const refused = limitBreached(taken, this.#limits);
      if (refused === undefined) {
        this.#taken = taken;
        this.#unsettled++;
        return { granted };
      }
      // Calls in flight mostly use less than they set aside.
      if (this.#unsettled > 0) await this.#waiters.wait();
      else if (!(outputTokens = shorterAnswer(outputTokens))) return { refused };
    }
  }

  settle(granted: Consumption, actual: Consumption): void {
    this.#taken = addConsumption(addConsumption(this.#taken, granted, -1), actual);
    this.#unsettled--;
    this.#waiters.wakeAll();
  }
}

/** The next cap to try when a call does not fit, or 0 when none is worth trying. */
export function shorterAnswer(outputTokens: number): number {
  return outputTokens >= 2 * SHORTEST_ANSWER_TOKENS ? Math.floor(outputTokens / 2) : 0;
}

export function limitBreached(taken: Consumption, { requests, tokens, spend }: Limits): string | undefined {
  if (taken.requests > requests) return limitReason(`${requests} requests`, "requests");
  if (tokensOf(taken) > tokens) return limitReason(`${tokens} tokens`, "tokens");
  if (spend !== undefined && (taken.spend ?? 0) > spend) return limitReason(`$${spend}`, "spend");
  return undefined;
}

export function limitReason(amount: string, limit: keyof Limits): string {
  return `The limit of ${amount} left no room for another call. Raise --max-${limit}.`;
}
