import { LRUCache } from "lru-cache";
import type { ReportSource } from "../../model/report.ts";
import { loadReport, type Store } from "../../scan/history.ts";
import type { ScanEntry } from "../../store/service/catalogue.ts";

const REPORTS_KEPT = 8;
const RUNNING_MS = 1000;
/** Watching a very large scan must not take the time that running it needs. */
const RUNNING_BUILD_TIMES = 5;
const FINISHED_MS = 10 * 60_000;

/** Builds a report once for all the requests that page through it. */
export class ReportCache {
  readonly #store: Store;
  readonly #reports = new LRUCache<string, Promise<ReportSource>>({
    max: REPORTS_KEPT,
    ttl: FINISHED_MS,
    ttlAutopurge: true,
  });

  constructor(store: Store) {
    this.#store = store;
  }

  get({ id, status, finishedAt }: ScanEntry): Promise<ReportSource> {
    const key = `${id} ${status} ${finishedAt}`;
    const kept = this.#reports.get(key);
    if (kept) return kept;
    const started = performance.now();
    const loading = loadReport(this.#store, id);
    this.#reports.set(key, loading);
    loading.then(
      () => {
        const ttl = Math.ceil(Math.max(RUNNING_MS, RUNNING_BUILD_TIMES * (performance.now() - started)));
        if (status === "running") this.#reports.set(key, loading, { ttl });
      },
      () => this.#reports.delete(key),
    );
    return loading;
  }
}
