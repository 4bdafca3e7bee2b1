import { UsageError } from "../../model/errors.ts";
import { deliverWebhook } from "../schedules/webhook.ts";
import type { Service } from "../scope.ts";
import { finishRun } from "./finish.ts";
import { LiveRun, type OpenRun } from "./live-run.ts";
import { patiently } from "./patience.ts";
import type { LaneTask, Task } from "./queue.ts";

/** Does the queue's tasks. It is the same inside `probity serve` and as `probity worker`. */
export class Worker {
  readonly #service: Service;
  readonly #live = new Map<string, Promise<LiveRun>>();
  #isLeaving = false;

  constructor(service: Service) {
    this.#service = service;
    service.queue.consume((task) =>
      task.kind === "lane" ? this.#advance(task) : deliverWebhook(service, task),
    );
  }

  get runIds(): string[] {
    return [...this.#live.keys()];
  }

  /** Gives trials in flight `graceMs` to end, and hands every lane back to the queue. */
  async close(graceMs: number): Promise<void> {
    this.#isLeaving = true;
    const left = [...this.#live.values()].map(async (joining) => {
      const live = await joining;
      live.leave(graceMs);
      await live.done;
    });
    await Promise.allSettled([this.#service.queue.close(), ...left]);
  }

  async #advance(task: LaneTask): Promise<Task | undefined> {
    const { records, log } = this.#service;
    const run = await patiently(() => records.runs.get(task.runId));
    if (!run?.brief) return undefined;
    if (this.#isLeaving) return task;
    try {
      const live = run.stop ? undefined : await this.#join({ ...run, brief: run.brief });
      const next = await live?.advance(task.next);
      if (next !== undefined) return { ...task, next };
    } catch (err) {
      log.error({ err, scanId: run.scanId }, "a scan was stopped by an error");
      const cause = err instanceof UsageError ? err.message : "its log has the cause.";
      await patiently(() =>
        records.runs.stop(run.id, { status: "stopped", reason: `A worker could not go on: ${cause}` }),
      );
    }
    const ended = await patiently(() => records.runs.endLane(run.id, task.lane));
    if (ended === run.brief.lanes) await patiently(() => finishRun(this.#service, run));
    return undefined;
  }

  #join(run: OpenRun): Promise<LiveRun> {
    let joining = this.#live.get(run.id);
    if (!joining) {
      joining = LiveRun.join(this.#service, run);
      this.#live.set(run.id, joining);
      const forget = (): void => void this.#live.delete(run.id);
      joining.then((live) => live.done).then(forget, forget);
    }
    return joining;
  }
}
