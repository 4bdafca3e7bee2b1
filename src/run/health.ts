import type { TargetFault } from "../model/target.ts";

/** How many calls in a row may fail for good before retries stop, and before the scan does. */
const RETRIES_STOP_AFTER = 8;
const UNREACHABLE_AFTER = 12;
const FAILING_AFTER = 100;

/** Notices a target that is down, so that a scan does not spend its whole plan on it. */
export class Health {
  answers = 0;
  #failures = 0;
  #unreachable = 0;

  get isWorthRetrying(): boolean {
    return this.#failures < RETRIES_STOP_AFTER;
  }

  answered(): void {
    this.answers++;
    this.#failures = 0;
    this.#unreachable = 0;
  }

  /** Returns the reason to stop the scan, once there is one. */
  failed({ state, message, details }: TargetFault): string | undefined {
    if (state !== "errored") {
      this.answered();
      return undefined;
    }
    this.#failures++;
    // An error status comes at once. Silence and throttling cost a wait for every test.
    if (details.status === undefined || details.retryAfterMs) this.#unreachable++;
    if (this.#unreachable < UNREACHABLE_AFTER && this.#failures < FAILING_AFTER) return undefined;
    return `The target failed ${this.#failures} calls in a row. Check that it is up. The last failure: ${message}`;
  }
}
