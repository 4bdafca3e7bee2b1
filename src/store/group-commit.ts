import { setImmediate as nextTurn } from "node:timers/promises";

/** Keeps a statement under both databases' limits on parameters. */
const MAX_ROWS = 500;

/** Writes the rows that arrive in one turn of the event loop with one statement, and so one commit. */
export class GroupCommit<Row> {
  readonly #write: (rows: Row[]) => Promise<unknown>;
  #open: { rows: Row[]; written: Promise<void> } | undefined;

  constructor(write: (rows: Row[]) => Promise<unknown>) {
    this.#write = write;
  }

  add(row: Row): Promise<void> {
    if (!this.#open || this.#open.rows.length === MAX_ROWS) {
      const rows: Row[] = [];
      this.#open = { rows, written: this.#writeSoon(rows) };
    }
    this.#open.rows.push(row);
    return this.#open.written;
  }

  async #writeSoon(rows: Row[]): Promise<void> {
    await nextTurn();
    if (this.#open?.rows === rows) this.#open = undefined;
    await this.#write(rows);
  }
}
