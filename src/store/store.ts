import { CompiledQuery, type Kysely, sql } from "kysely";
import type { ScanSummary, TrialText } from "../model/report.ts";
import type { ScanProgress, ScanRecord } from "../model/scan.ts";
import type { TargetInfo } from "../model/target.ts";
import type { Outcome, Trial } from "../model/verdict.ts";
import { tallyOf } from "../model/wording.ts";
import { GroupCommit } from "./group-commit.ts";
import { lockScan } from "./scan-lock.ts";
import { DEFAULT_WORKSPACE, type Tables } from "./tables.ts";

/** Small enough that a page of the largest answers fits in memory. */
const TRIALS_PER_PAGE = 64;
const BEFORE_EVERY_POSITION = -(2 ** 31);

/** The series of a target that the service does not hold. */
export function seriesOf({ address, model = "" }: TargetInfo): string {
  return `${address} ${model}`.trim();
}

/** Scans and their trials: the one query layer over SQLite and PostgreSQL. */
export class Store {
  readonly #db: Kysely<Tables>;
  readonly #writes: GroupCommit<Tables["trials"], void>;
  readonly #home: string | undefined;

  /** @internal */
  constructor(db: Kysely<Tables>, home?: string) {
    this.#db = db;
    this.#home = home;
    const upsert = db.insertInto("trials").onConflict((conflict) =>
      conflict
        .columns(["scan_id", "position", "trial"])
        .doUpdateSet((row) => ({
          run: row.ref("excluded.run"),
          tally: row.ref("excluded.tally"),
          outcome: row.ref("excluded.outcome"),
          detail: row.ref("excluded.detail"),
        }))
        .where(sql<boolean>`excluded.run = 0 or excluded.run > trials.run`),
    );
    // Building the query costs half as much as running it, and only the number of rows changes its text.
    const queries = new Map<number, CompiledQuery>();
    this.#writes = new GroupCommit(async (rows) => {
      const query = queries.get(rows.length) ?? CompiledQuery.raw(upsert.values(rows).compile().sql);
      queries.set(rows.length, query);
      await db.executeQuery({ ...query, parameters: rows.flatMap((row) => Object.values(row)) });
    });
  }

  /** Fails while another run in the data folder has the scan. The service keeps track of its own. */
  async exclusively<T>(id: string, run: () => Promise<T>): Promise<T> {
    const unlock = this.#home === undefined ? undefined : await lockScan(this.#home, id);
    try {
      return await run();
    } finally {
      unlock?.();
    }
  }

  async createScan(scan: ScanRecord): Promise<void> {
    const { status, finishedAt, stopReason, labels, ...record } = scan;
    const progress = JSON.stringify({ status, finishedAt, stopReason, labels });
    await this.#db
      .insertInto("scans")
      .values({
        id: scan.id,
        workspace_id: DEFAULT_WORKSPACE,
        series: seriesOf(scan.provenance.target),
        started_at: scan.startedAt,
        record: JSON.stringify(record),
        progress,
        summary: null,
      })
      .execute();
  }

  /** Replaces the scan's progress, and what is kept of its report. */
  async setProgress(
    id: string,
    progress: ScanProgress,
    summary?: ScanSummary,
    overview?: object,
  ): Promise<void> {
    await this.#db
      .updateTable("scans")
      .set({
        progress: JSON.stringify(progress),
        summary: summary ? JSON.stringify(summary) : null,
        overview: overview ? JSON.stringify(overview) : null,
      })
      .where("id", "=", id)
      .execute();
  }

  async getScan(id: string): Promise<ScanRecord | undefined> {
    const row = await this.#db
      .selectFrom("scans")
      .select(["record", "progress"])
      .where("id", "=", id)
      .executeTakeFirst();
    return row && { ...JSON.parse(row.record), ...JSON.parse(row.progress) };
  }

  /** Newest first. A scan that is running, or was killed, has no summary. */
  async listScans(): Promise<{ id: string; summary?: ScanSummary }[]> {
    const rows = await this.#db
      .selectFrom("scans")
      .select(["id", "summary"])
      .orderBy("started_at", "desc")
      .execute();
    return rows.map(({ id, summary }) => ({
      id,
      summary: summary === null ? undefined : JSON.parse(summary),
    }));
  }

  /**
   * Resolves once the trial is committed. It replaces an earlier attempt at the same trial. Within a
   * numbered `run` the first stands, so a worker that was taken for dead cannot change a result.
   */
  saveTrial(scanId: string, { outcome, ...detail }: Trial, run = 0): Promise<void> {
    return this.#writes.add({
      scan_id: scanId,
      position: outcome.position,
      trial: outcome.trial,
      run,
      tally: tallyOf(outcome),
      outcome: JSON.stringify(outcome),
      detail: JSON.stringify(detail),
    });
  }

  /** By position and then by trial. */
  async outcomes(scanId: string): Promise<Outcome[]> {
    const rows = await this.#db
      .selectFrom("trials")
      .select("outcome")
      .where("scan_id", "=", scanId)
      .orderBy("position")
      .orderBy("trial")
      .execute();
    return rows.map(({ outcome }) => JSON.parse(outcome));
  }

  /** By position and then by trial, a page at a time. */
  async *trials(scanId: string, positions?: readonly number[]): AsyncGenerator<Trial> {
    for await (const { json } of this.trialTexts(scanId, positions)) yield JSON.parse(json);
  }

  /** The same trials, left as JSON. */
  trialTexts(scanId: string, positions?: readonly number[]): AsyncGenerator<TrialText> {
    return positions ? this.#pagesAt(scanId, positions) : this.#pages(scanId);
  }

  async *#pagesAt(scanId: string, positions: readonly number[]): AsyncGenerator<TrialText> {
    const sorted = [...new Set(positions)].sort((a, b) => a - b);
    for (let from = 0; from < sorted.length; from += TRIALS_PER_PAGE) {
      yield* this.#pages(scanId, sorted.slice(from, from + TRIALS_PER_PAGE));
    }
  }

  async *#pages(scanId: string, positions?: number[]): AsyncGenerator<TrialText> {
    let query = this.#db
      .selectFrom("trials")
      .select(["position", "trial", "outcome", "detail"])
      .where("scan_id", "=", scanId)
      .orderBy("position")
      .orderBy("trial")
      .limit(TRIALS_PER_PAGE);
    if (positions) query = query.where("position", "in", positions);

    let after = { position: positions?.[0] ?? BEFORE_EVERY_POSITION, trial: -1 };
    for (;;) {
      const rows = await query
        .where(sql<boolean>`("position", "trial") > (${after.position}, ${after.trial})`)
        .execute();
      for (const row of rows) {
        yield { position: row.position, json: `{"outcome":${row.outcome},${row.detail.slice(1)}` };
        after = row;
      }
      if (rows.length < TRIALS_PER_PAGE) return;
    }
  }

  close(): Promise<void> {
    return this.#db.destroy();
  }
}
