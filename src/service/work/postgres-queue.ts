import PgBoss from "pg-boss";
import type { Logger } from "pino";
import { Waiters } from "../../run/waiters.ts";
import type { Records } from "../../store/service/records.ts";
import { patiently } from "./patience.ts";
import type { Perform, Queue, Task } from "./queue.ts";

const SCHEMA = "probity_queue";
const QUEUE = "tasks";
const POLL_MS = 200;
/** A task whose worker has not renewed it for this long goes to another. */
const LEASE_SECONDS = 8;
const RENEW_MS = 1000;
/** After an outage every lease looks lapsed, so the living get this many turns to renew theirs. */
const RENEWALS_BEFORE_EXPIRY = 3;

/** Tasks on pg-boss. `slots` is how many this process works on at once. */
export class PostgresQueue implements Queue {
  readonly #boss: PgBoss;
  readonly #records: Records;
  readonly #log: Logger;
  readonly #slots: number;
  readonly #inHand = new Map<string, Promise<void>>();
  readonly #freed = new Waiters();
  #fetching: Promise<void> | undefined;
  #timers: NodeJS.Timeout[] = [];
  #isClosing = false;
  #renewalsInARow = 0;

  constructor(url: string, records: Records, log: Logger, slots: number) {
    this.#boss = new PgBoss({
      connectionString: url,
      schema: SCHEMA,
      max: 2,
      schedule: false,
      supervise: false,
      expireInSeconds: LEASE_SECONDS,
      retryLimit: 100,
      archiveCompletedAfterSeconds: 60,
      deleteAfterMinutes: 1,
    }).on("error", ({ message }) => log.warn({ cause: message }, "the queue cannot reach the database"));
    this.#records = records;
    this.#log = log;
    this.#slots = slots;
  }

  async open(): Promise<this> {
    await this.#boss.start();
    await patiently(() => this.#boss.createQueue(QUEUE));
    return this;
  }

  async send(tasks: Task[], within: Records): Promise<void> {
    for (const task of tasks)
      await this.#boss.send(QUEUE, task, { db: within, startAfter: task.delaySeconds });
  }

  consume(perform: Perform): void {
    this.#timers = [
      setInterval(() => this.#freed.wakeAll(), POLL_MS),
      setInterval(() => void this.#keepLeases(), RENEW_MS),
    ];
    this.#fetching = this.#fetch(perform);
  }

  waiting(): Promise<number> {
    return this.#boss.getQueueSize(QUEUE);
  }

  async close(): Promise<void> {
    this.#isClosing = true;
    await this.#fetching;
    await Promise.all(this.#inHand.values());
    this.#timers.forEach(clearInterval);
    await this.#boss.stop({ graceful: false });
  }

  // pg-boss's own `work` waits for a whole batch, and abandons a handler that outlasts one lease.
  async #fetch(perform: Perform): Promise<void> {
    while (!this.#isClosing) {
      const freed = this.#freed.wait();
      const batchSize = this.#slots - this.#inHand.size;
      const jobs = batchSize > 0 ? await this.#boss.fetch<Task>(QUEUE, { batchSize }) : [];
      for (const { id, data } of jobs) {
        // After a long outage, a task can come back to the worker that still holds it.
        if (!this.#inHand.has(id)) this.#inHand.set(id, this.#handle(id, data, perform));
      }
      await freed;
    }
  }

  async #handle(id: string, task: Task, perform: Perform): Promise<void> {
    try {
      const next = await perform(task);
      // Only the worker that completes a task sends its successor, so a lane never forks or breaks off.
      await patiently(() =>
        this.#records.transaction(async (db) => {
          const done = (await this.#boss.complete(QUEUE, id, {}, { db })) as unknown as { affected: number };
          if (next && done.affected > 0) await this.send([next], db);
        }),
      );
    } catch (err) {
      this.#log.error({ err }, "a task failed, and comes back when its lease ends");
    }
    this.#inHand.delete(id);
    this.#freed.wakeAll();
  }

  /** Renews this worker's leases, and has pg-boss take back those that have lapsed. */
  async #keepLeases(): Promise<void> {
    // pg-boss 10 has no call for this. It counts a lease from `started_on`.
    const renew = `update ${SCHEMA}.job set started_on = now() where name = $1 and id = any($2::uuid[]) and state = 'active'`;
    try {
      await this.#records.executeSql(renew, [QUEUE, [...this.#inHand.keys()]]);
      if (++this.#renewalsInARow % RENEWALS_BEFORE_EXPIRY === 0) await this.#boss.maintain();
    } catch (err) {
      if (this.#renewalsInARow > 0) this.#log.warn({ err }, "the database is away, so work waits");
      this.#renewalsInARow = 0;
    }
  }
}
