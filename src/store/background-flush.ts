import { close, fdatasync, open } from "node:fs";
import { clockMs } from "../model/clock.ts";

const INTERVAL_MS = 100;

/**
 * Makes a function that flushes SQLite's log to disk on another thread, now and then. SQLite flushes it before
 * each checkpoint, and stalls the scan for as long as that takes. A failure here only leaves the work to it.
 */
export function backgroundFlush(log: string): () => void {
  let dueAt = clockMs() + 3 * INTERVAL_MS;
  const rest = (): void => void (dueAt = clockMs() + INTERVAL_MS);
  return () => {
    if (clockMs() < dueAt) return;
    dueAt = Infinity;
    // Closing a file drops the process's locks on it, but SQLite holds none on its log.
    open(log, "r+", (error, file) => (error ? rest() : fdatasync(file, () => close(file, rest))));
  };
}
