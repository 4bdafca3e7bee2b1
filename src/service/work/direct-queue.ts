import type { Logger } from "pino";
import { Halt } from "../../run/halt.ts";
import type { Perform, Queue, Task } from "./queue.ts";

/** With SQLite nothing is queued: the server starts on each task at once. */
export function directQueue(log: Logger): Queue {
  const inHand = new Set<Promise<void>>();
  const halt = new Halt();
  let perform: Perform | undefined;

  async function follow(first: Task): Promise<void> {
    for (let task: Task | undefined = first; task; task = await perform?.(task)) {
      if (task.delaySeconds) await halt.sleep(task.delaySeconds * 1000);
      if (halt.reason !== undefined) return;
    }
  }

  return {
    // A task's first query waits for the sender's transaction, because the two share SQLite's one connection.
    send(tasks) {
      for (const task of tasks) {
        const done: Promise<void> = follow(task)
          .catch((err: unknown) => log.error({ err }, "a task failed"))
          .finally(() => inHand.delete(done));
        inHand.add(done);
      }
      return Promise.resolve();
    },
    consume: (given) => void (perform = given),
    waiting: () => Promise.resolve(0),
    async close() {
      halt.stop("closed");
      await Promise.all(inHand);
    },
  };
}
