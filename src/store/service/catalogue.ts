import type { Kysely, SelectQueryBuilder } from "kysely";
import type { ScanOrigin, ScanOverview } from "../../model/api.ts";
import type { ScanSummary } from "../../model/report.ts";
import type { ScanStatus } from "../../model/scan.ts";
import type { Tally } from "../../model/terms.ts";
import type { Outcome } from "../../model/verdict.ts";
import type { ServiceTables } from "./tables.ts";

/** A scan without its plan and trials, which are slow to read. */
export interface ScanEntry {
  id: string;
  workspaceId: string;
  origin: ScanOrigin;
  status: ScanStatus;
  finishedAt?: string;
  summary?: ScanSummary;
}

export interface TrialCount {
  run: number;
  tally: Tally;
  isControl: boolean;
  count: number;
}

/** The scans as workspaces see them. */
export class Catalogue {
  readonly #db: Kysely<ServiceTables>;

  constructor(db: Kysely<ServiceTables>) {
    this.#db = db;
  }

  async file(id: string, workspaceId: string, origin: ScanOrigin): Promise<void> {
    await this.#db
      .updateTable("scans")
      .set({ workspace_id: workspaceId, series: origin.series, origin: JSON.stringify(origin) })
      .where("id", "=", id)
      .execute();
  }

  async get(workspaceId: string, id: string): Promise<ScanEntry | undefined> {
    return (await entriesOf(this.#of(workspaceId).where("id", "=", id)))[0];
  }

  async overview(id: string): Promise<ScanOverview | undefined> {
    const row = await this.#db.selectFrom("scans").select("overview").where("id", "=", id).executeTakeFirst();
    return row?.overview ? JSON.parse(row.overview) : undefined;
  }

  /** Newest first. */
  async list(
    workspaceId: string,
    { series, offset, limit }: { series?: string; offset: number; limit: number },
  ): Promise<{ items: ScanEntry[]; total: number }> {
    const query =
      series === undefined ? this.#of(workspaceId) : this.#of(workspaceId).where("series", "=", series);
    const { total } = await query.select(({ fn }) => fn.countAll().as("total")).executeTakeFirstOrThrow();
    const page = query.orderBy("started_at", "desc").orderBy("id").limit(limit).offset(offset);
    return { items: await entriesOf(page), total: Number(total) };
  }

  startedBefore(workspaceId: string, time: string): Promise<ScanEntry[]> {
    return entriesOf(this.#of(workspaceId).where("started_at", "<", time));
  }

  /** With its trials. */
  async delete(id: string): Promise<void> {
    await this.#db.deleteFrom("scans").where("id", "=", id).execute();
  }

  async countTrials(scanId: string): Promise<TrialCount[]> {
    const rows = await this.#db
      .selectFrom("trials")
      .select((eb) => [
        "run",
        "tally",
        eb("position", "<", eb.lit(0)).as("control"),
        eb.fn.countAll().as("count"),
      ])
      .where("scan_id", "=", scanId)
      .groupBy(["run", "tally", "control"])
      .execute();
    return rows.map(({ run, tally, control, count }) => ({
      run,
      tally,
      isControl: Boolean(control),
      count: Number(count),
    }));
  }

  async outcomesAt(scanId: string, positions: number[]): Promise<{ run: number; outcome: Outcome }[]> {
    const rows = await this.#db
      .selectFrom("trials")
      .select(["run", "outcome"])
      .where("scan_id", "=", scanId)
      .where("position", "in", positions)
      .execute();
    return rows.map(({ run, outcome }) => ({ run, outcome: JSON.parse(outcome) }));
  }

  #of(workspaceId: string): ScanQuery {
    return this.#db.selectFrom("scans").where("workspace_id", "=", workspaceId);
  }
}

type ScanQuery = SelectQueryBuilder<ServiceTables, "scans", object>;

async function entriesOf(query: ScanQuery): Promise<ScanEntry[]> {
  const rows = await query
    .select(["id", "workspace_id", "series", "origin", "progress", "summary"])
    .execute();
  return rows.map(({ id, workspace_id, series, origin, progress, summary }) => {
    const { status, finishedAt } = JSON.parse(progress);
    return {
      id,
      workspaceId: workspace_id,
      origin: origin === null ? { series } : JSON.parse(origin),
      status,
      finishedAt,
      summary: summary === null ? undefined : JSON.parse(summary),
    };
  });
}
