import { LRUCache } from "lru-cache";
import type { ReportSource } from "../../model/report.ts";
import { loadReport, type Store } from "../../scan/history.ts";
import type { ScanEntry } from "../../store/service/catalogue.ts";

const REPORTS_KEPT = 8;
const RUNNING_MS = 1000;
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
    const loading = loadReport(this.#store, id);
    this.#reports.set(key, loading, { ttl: status === "running" ? RUNNING_MS : FINISHED_MS });
    loading.catch(() => this.#reports.delete(key));
    return loading;
  }
}
