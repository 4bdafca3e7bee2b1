import { messageOf } from "../model/errors.ts";
import type { Halt } from "./halt.ts";
import type { Pacer } from "./pacer.ts";
import { Waiters } from "./waiters.ts";

/** Runs jobs in order, as many at once as the pacer allows, until they end or the scan halts. */
export async function runPool<Job>(
  jobs: Iterable<Job>,
  run: (job: Job) => Promise<void>,
  pacer: Pick<Pacer, "limit">,
  halt: Halt,
): Promise<void> {
  const waiters = new Waiters();
  const errors: unknown[] = [];
  let running = 0;

  async function track(job: Job): Promise<void> {
    running++;
    try {
      await run(job);
    } catch (error) {
      errors.push(error);
      halt.stop(messageOf(error));
    }
    running--;
    waiters.wakeAll();
  }

  for (const job of jobs) {
    while (running >= pacer.limit) await waiters.wait();
    if (halt.reason !== undefined) break;
    void track(job);
  }
  while (running > 0) await waiters.wait();
  if (errors.length > 0) throw errors[0];
}
