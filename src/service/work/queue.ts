import type { Records } from "../../store/service/records.ts";

/** A run's trials are dealt out to lanes like cards. A lane sends its own one at a time, from `next` on. */
export interface LaneTask {
  kind: "lane";
  runId: string;
  lane: number;
  next: number;
}

export interface WebhookTask {
  kind: "webhook";
  workspaceId: string;
  scheduleId: string;
  /** The same on every attempt, so that a receiver can drop a repeat. */
  id: string;
  body: string;
  attempt: number;
}

export type Task = (LaneTask | WebhookTask) & { delaySeconds?: number };

/** Does a task, and returns the one that takes over from it, if any. It may be given the same task twice. */
export type Perform = (task: Task) => Promise<Task | undefined>;

export interface Queue {
  /** `within` is the transaction that the tasks stand or fall with. */
  send(tasks: Task[], within: Records): Promise<void>;
  consume(perform: Perform): void;
  /** How many tasks wait for a worker. */
  waiting(): Promise<number>;
  /** Takes no more tasks, and resolves once those in hand are done. */
  close(): Promise<void>;
}
