import { setImmediate as nextTurn } from "node:timers/promises";
import { clockMs } from "../model/clock.ts";

/** Keeps a statement under both databases' limits on parameters. */
const MAX_ROWS = 500;
/** Below this rate there is time to commit each row alone, and waiting for others only holds up the next test. */
const BUSY_ROWS_PER_MS = 0.6;
const RATE_WINDOW_MS = 200;

/** Writes the rows that arrive in one turn of the event loop with one statement, and so one commit. */
export class GroupCommit<Row, Result = unknown> {
  readonly #write: (rows: Row[]) => Promise<Result>;
  #open: { rows: Row[]; written: Promise<Result> } | undefined;
  #window = { start: clockMs(), rows: 0 };
  #isBusy = true;

  constructor(write: (rows: Row[]) => Promise<Result>) {
    this.#write = write;
  }

  /** Resolves with what came of writing the row's group. */
  add(row: Row): Promise<Result> {
    this.#countRow();
    if (!this.#isBusy && !this.#open) return this.#write([row]);
    if (!this.#open || this.#open.rows.length === MAX_ROWS) {
      const rows: Row[] = [];
      this.#open = { rows, written: this.#writeSoon(rows) };
    }
    this.#open.rows.push(row);
    return this.#open.written;
  }

  #countRow(): void {
    const now = clockMs();
    const rows = ++this.#window.rows;
    const elapsed = now - this.#window.start;
    if (elapsed < RATE_WINDOW_MS) return;
    this.#isBusy = rows / elapsed > BUSY_ROWS_PER_MS;
    this.#window = { start: now, rows: 0 };
  }

  async #writeSoon(rows: Row[]): Promise<Result> {
    await nextTurn();
    if (this.#open?.rows === rows) this.#open = undefined;
    return this.#write(rows);
  }
}
