import { clockMs } from "../model/clock.ts";
import type { RunSettings } from "../model/scan.ts";
import type { Halt } from "./halt.ts";
import { Waiters } from "./waiters.ts";

const STARTING_CONCURRENCY = 4;
export const MOST_CONCURRENCY = 64;
/** Latency past this multiple of its unloaded level, plus the noise, means that calls are queueing. */
const QUEUEING_FACTOR = 1.6;
const NOISE_MS = 50;

export type CallEnd = { kind: "answered" | "failed" } | { kind: "throttled"; retryAfterMs?: number };

/** Decides how many calls are in flight and when the next may start. */
export class Pacer {
  readonly #settings: RunSettings;
  readonly #halt: Halt;
  readonly #waiters = new Waiters();
  #limit: number;
  #alone: boolean;
  #inFlight = 0;
  #notBefore = 0;
  #changedAt = 0;
  #hasBackedOff = false;
  #latencies: number[] = [];
  #unloadedMs = Infinity;

  /** With `firstAlone`, nothing else is sent until the first call has ended. */
  constructor(settings: RunSettings, halt: Halt, firstAlone: boolean) {
    this.#settings = settings;
    this.#halt = halt;
    this.#limit = settings.concurrency ?? STARTING_CONCURRENCY;
    this.#alone = firstAlone;
  }

  get limit(): number {
    return this.#alone ? 1 : this.#limit;
  }

  async acquire(): Promise<void> {
    while (this.#inFlight >= this.limit) await this.#waiters.wait();
    this.#inFlight++;
    while (this.#halt.reason === undefined && this.#notBefore > clockMs()) {
      await this.#halt.sleep(this.#notBefore - clockMs());
    }
    if (this.#settings.rate) this.#notBefore = clockMs() + 1000 / this.#settings.rate;
  }

  release(startedAt: number, end: CallEnd): void {
    const now = clockMs();
    const latency = now - startedAt;
    if (end.kind === "throttled") this.#notBefore = Math.max(this.#notBefore, now + (end.retryAfterMs ?? 0));
    // A call that began under an earlier limit says nothing about this one.
    if (startedAt >= this.#changedAt) {
      if (end.kind === "throttled") this.#backOff(1);
      else if (end.kind === "answered" || this.#nearsTimeout(latency)) this.#sample(latency);
    }
    this.#alone = false;
    this.#inFlight--;
    this.#waiters.wakeAll();
  }

  #sample(latency: number): void {
    if (this.#latencies.push(latency) < Math.max(this.#limit, STARTING_CONCURRENCY)) return;
    const median = this.#latencies.sort((a, b) => a - b)[this.#latencies.length >> 1] ?? latency;
    // Measured afresh at low load, because some tests simply take longer to answer than others.
    const isUnloaded = this.#limit <= STARTING_CONCURRENCY;
    this.#unloadedMs = isUnloaded ? median : Math.min(this.#unloadedMs, median);

    const { concurrency } = this.#settings;
    if (concurrency !== undefined) this.#rise(concurrency);
    else if (this.#nearsTimeout(median)) this.#backOff(1);
    else if (median > this.#unloadedMs * QUEUEING_FACTOR + NOISE_MS) this.#backOff(STARTING_CONCURRENCY);
    else this.#rise(MOST_CONCURRENCY);
  }

  #nearsTimeout(latency: number): boolean {
    return latency > (this.#settings.timeoutSeconds * 1000) / 3;
  }

  #rise(most: number): void {
    const step = this.#hasBackedOff ? Math.ceil(this.#limit / 8) : this.#limit;
    this.#setLimit(Math.min(most, this.#limit + step));
  }

  #backOff(least: number): void {
    this.#hasBackedOff = true;
    this.#setLimit(Math.max(least, this.#limit >> 1));
  }

  #setLimit(limit: number): void {
    this.#limit = limit;
    this.#latencies = [];
    this.#changedAt = clockMs();
  }
}
