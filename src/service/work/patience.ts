import { setTimeout as sleep } from "node:timers/promises";
import { isOutage } from "../../store/postgres.ts";

const RETRY_MS = 250;

/** Repeats a step for as long as the database is away, so that a result in hand outlasts a restart. */
export async function patiently<T>(step: () => Promise<T>, isWorthRepeating = isOutage): Promise<T> {
  for (; ; await sleep(RETRY_MS)) {
    try {
      return await step();
    } catch (error) {
      if (!isWorthRepeating(error)) throw error;
    }
  }
}
