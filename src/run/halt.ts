import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";

/** The first reason to send nothing more. It also wakes whatever is waiting to send. */
export class Halt {
  reason: string | undefined;
  readonly #controller = new AbortController();

  constructor() {
    setMaxListeners(0, this.#controller.signal);
  }

  stop(reason: string): void {
    this.reason ??= reason;
    this.#controller.abort();
  }

  /** Ends early on a stop. */
  async sleep(ms: number): Promise<void> {
    await sleep(ms, undefined, { signal: this.#controller.signal }).catch(() => undefined);
  }
}
