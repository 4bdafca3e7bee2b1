import { type Kysely, type RawBuilder, sql } from "kysely";
import { type Consumption, NO_CONSUMPTION, tokensOf } from "../../model/consumption.ts";
import type { Limits } from "../../model/scan.ts";
import type { ServiceTables } from "./tables.ts";

export interface Reading {
  taken: Consumption;
  /** For how long no call has been let through, while some are unsettled. */
  quietMs?: number;
}

/** The counters that all workers share. Each change is one statement, and so needs no lock of ours. */
export class Meters {
  readonly #db: Kysely<ServiceTables>;
  readonly #nowMs: RawBuilder<number>;

  constructor(db: Kysely<ServiceTables>, nowMs: RawBuilder<number>) {
    this.#db = db;
    this.#nowMs = nowMs;
  }

  /** Sets the cost of some calls aside, if it all fits the limits of a run that is not stopped or ended. */
  async take(runId: string, cost: Consumption, limits: Limits): Promise<boolean> {
    const [tokens, spend] = [tokensOf(cost), cost.spend ?? 0];
    const { numUpdatedRows } = await this.#db
      .updateTable("runs")
      .set((eb) => ({
        taken_requests: eb("taken_requests", "+", cost.requests),
        taken_tokens: eb("taken_tokens", "+", tokens),
        taken_spend: eb("taken_spend", "+", spend),
        unsettled: eb("unsettled", "+", cost.requests),
        last_taken_ms: this.#nowMs,
      }))
      .where("id", "=", runId)
      .where("brief", "is not", null)
      .where("stop", "is", null)
      .where("taken_requests", "<=", limits.requests - cost.requests)
      .where((eb) => eb(eb("taken_tokens", "+", tokens), "<=", limits.tokens))
      .where((eb) => eb(eb("taken_spend", "+", spend), "<=", limits.spend ?? Number.MAX_SAFE_INTEGER))
      .executeTakeFirstOrThrow();
    return numUpdatedRows > 0;
  }

  /** `change` is what the calls consumed, less what was set aside for them. */
  async settle(runId: string, change: Consumption, calls: number): Promise<void> {
    await this.#db
      .updateTable("runs")
      .set((eb) => ({
        taken_requests: eb("taken_requests", "+", change.requests),
        taken_tokens: eb("taken_tokens", "+", tokensOf(change)),
        taken_spend: eb("taken_spend", "+", change.spend ?? 0),
        unsettled: eb("unsettled", "-", calls),
      }))
      .where("id", "=", runId)
      .execute();
  }

  /** Undefined for a run that is stopped or ended. */
  async read(runId: string): Promise<Reading | undefined> {
    const row = await this.#db
      .selectFrom("runs")
      .select(["taken_requests", "taken_tokens", "taken_spend", "unsettled"])
      .select(sql<number>`${this.#nowMs} - last_taken_ms`.as("quiet"))
      .where("id", "=", runId)
      .where("brief", "is not", null)
      .where("stop", "is", null)
      .executeTakeFirst();
    if (!row) return undefined;
    const { taken_requests: requests, taken_tokens: inputTokens, taken_spend: spend } = row;
    return {
      taken: { ...NO_CONSUMPTION, requests, inputTokens, spend },
      quietMs: row.unsettled > 0 ? row.quiet : undefined,
    };
  }

  /** Takes the target's turn if it is due, and returns 0. Otherwise returns how long until it is. */
  async takeTurn(series: string, intervalMs: number): Promise<number> {
    const next = sql<number>`${this.#nowMs} + ${intervalMs}`;
    const taken = await this.#db
      .insertInto("rates")
      .values({ series, next_ms: next })
      .onConflict((conflict) =>
        conflict.column("series").doUpdateSet({ next_ms: next }).where("rates.next_ms", "<=", this.#nowMs),
      )
      .returning("series")
      .executeTakeFirst();
    if (taken) return 0;
    const { wait } = await this.#db
      .selectFrom("rates")
      .select(sql<number>`next_ms - ${this.#nowMs}`.as("wait"))
      .where("series", "=", series)
      .executeTakeFirstOrThrow();
    return Math.max(1, wait);
  }
}
