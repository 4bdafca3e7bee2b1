import { clockMs } from "../model/clock.ts";
import { formatNumber, outOf } from "../model/display.ts";
import type { Progress } from "../scan/execute.ts";

const REDRAW_MS = 80;
const PLAIN_LINE_MS = 10_000;
const PLAIN_STEPS = 5;
const BAR_WIDTH = 24;
const CLEAR_LINE = "\r\u001b[2K";

/** A live bar on a terminal. Elsewhere, a plain line for each fifth of the work and during long waits. */
export class ProgressView {
  readonly #out: NodeJS.WriteStream;
  readonly #isLive: boolean;
  readonly #startedAt = clockMs();
  #drawnAt = clockMs();
  #step = 0;
  #failed = 0;
  #ungraded = 0;

  constructor(out: NodeJS.WriteStream) {
    this.#out = out;
    this.#isLive = out.isTTY && process.env.TERM !== "dumb";
    if (this.#isLive) out.write("Waiting for the first answer…");
  }

  update({ done, total, outcome }: Progress): void {
    if (outcome.position >= 0 && outcome.verdict === "vulnerable") this.#failed++;
    if (outcome.position >= 0 && outcome.verdict === "error") this.#ungraded++;

    const now = clockMs();
    const step = Math.floor((done / total) * PLAIN_STEPS);
    if (step === this.#step && now - this.#drawnAt < (this.#isLive ? REDRAW_MS : PLAIN_LINE_MS)) return;
    this.#step = step;
    this.#drawnAt = now;

    const counts = `${outOf(done, total)} done, ${formatNumber(this.#failed)} failed, ${formatNumber(this.#ungraded)} not graded`;
    if (!this.#isLive) return void this.#out.write(`${counts}\n`);
    const bar = "█".repeat(Math.round((done / total) * BAR_WIDTH)).padEnd(BAR_WIDTH, "░");
    const secondsLeft = Math.ceil((((now - this.#startedAt) / done) * (total - done)) / 1000);
    const left = secondsLeft < 120 ? `${secondsLeft} s` : `${Math.ceil(secondsLeft / 60)} min`;
    this.#out.write(CLEAR_LINE + `${bar} ${counts}, ${left} left`.slice(0, (this.#out.columns || 100) - 1));
  }

  end(): void {
    this.#out.write(this.#isLive ? CLEAR_LINE : "\n");
  }
}
