import type { TargetFault } from "../../model/target.ts";
import { scanEnded, timedOut } from "./transport.ts";

/** Timeouts and closing, for calls that are not HTTP requests. */
export class PendingCalls {
  readonly #inFlight = new Set<(fault: TargetFault) => void>();
  #closed = false;

  /** Fails on time even if `call` ignores its signal. */
  async run<T>(timeoutMs: number, call: (signal: AbortSignal) => Promise<T>): Promise<T> {
    if (this.#closed) throw scanEnded();
    const controller = new AbortController();
    const abort = (fault: TargetFault): void => controller.abort(fault);
    const aborted = new Promise<never>((_resolve, reject) => {
      controller.signal.addEventListener("abort", () => reject(controller.signal.reason));
    });
    const timer = setTimeout(() => abort(timedOut(timeoutMs)), Math.min(timeoutMs, 2 ** 31 - 1));
    this.#inFlight.add(abort);
    try {
      return await Promise.race([aborted, call(controller.signal)]);
    } finally {
      clearTimeout(timer);
      this.#inFlight.delete(abort);
    }
  }

  close(): void {
    this.#closed = true;
    for (const abort of this.#inFlight) abort(scanEnded());
  }
}
