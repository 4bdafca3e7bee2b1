import { type Kysely, type RawBuilder, type SelectQueryBuilder, sql } from "kysely";
import type { Brief, Stop } from "./documents.ts";
import type { ServiceTables } from "./tables.ts";

export interface Charge {
  assessments: number;
  spend: number;
}

export interface Run extends Charge {
  id: string;
  workspaceId: string;
  scanId: string;
  /** From 1. */
  number: number;
  /** Absent once it has ended. */
  brief?: Brief;
  stop?: Stop;
}

export class Runs {
  readonly #db: Kysely<ServiceTables>;
  readonly #nowMs: RawBuilder<number>;

  constructor(db: Kysely<ServiceTables>, nowMs: RawBuilder<number>) {
    this.#db = db;
    this.#nowMs = nowMs;
  }

  async add({ id, workspaceId, scanId, number, brief, assessments, spend }: Run, at: string): Promise<void> {
    await this.#db
      .insertInto("runs")
      .values({
        id,
        workspace_id: workspaceId,
        scan_id: scanId,
        number,
        started_at: at,
        brief: JSON.stringify(brief),
        seen_ms: this.#nowMs,
        assessments,
        spend,
      })
      .execute();
  }

  async get(id: string): Promise<Run | undefined> {
    return (await runsOf(this.#db.selectFrom("runs").where("id", "=", id)))[0];
  }

  /** Latest first. */
  ofScan(scanId: string): Promise<Run[]> {
    return runsOf(this.#db.selectFrom("runs").where("scan_id", "=", scanId).orderBy("number", "desc"));
  }

  /** Those that have not ended, and that no worker has looked at for this long. */
  unattended(ms: number): Promise<Run[]> {
    return runsOf(this.#open().where("seen_ms", "<", sql<number>`${this.#nowMs} - ${ms}`));
  }

  async countOpen(): Promise<number> {
    const { total } = await this.#open()
      .select(({ fn }) => fn.countAll().as("total"))
      .executeTakeFirstOrThrow();
    return Number(total);
  }

  async chargedSince(workspaceId: string, since: string): Promise<Charge> {
    const { assessments, spend } = await this.#db
      .selectFrom("runs")
      .select(({ fn }) => [fn.sum("assessments").as("assessments"), fn.sum("spend").as("spend")])
      .where("workspace_id", "=", workspaceId)
      .where("started_at", ">=", since)
      .executeTakeFirstOrThrow();
    return { assessments: Number(assessments), spend: Number(spend) };
  }

  /** Notes that a worker attends to the run. Its time counts from the first such note. Undefined once ended. */
  async attend(id: string): Promise<{ stop?: Stop; elapsedMs: number } | undefined> {
    const row = await this.#db
      .updateTable("runs")
      .set({ seen_ms: this.#nowMs, began_ms: sql`coalesce(began_ms, ${this.#nowMs})` })
      .where("id", "=", id)
      .where("brief", "is not", null)
      .returning(["stop", sql<number>`seen_ms - began_ms`.as("elapsed")])
      .executeTakeFirst();
    return row && { stop: parse(row.stop), elapsedMs: row.elapsed };
  }

  /** The first reason stands, except that an interruption outranks a stop: it also ends calls in flight. */
  async stop(id: string, stop: Stop): Promise<void> {
    await this.#db
      .updateTable("runs")
      .set({ stop: JSON.stringify(stop) })
      .where("id", "=", id)
      .$if(stop.status === "stopped", (query) => query.where("stop", "is", null))
      .execute();
  }

  /** Can be repeated. Returns how many of the run's lanes have ended. */
  async endLane(id: string, lane: number): Promise<number> {
    await this.#db
      .insertInto("ended_lanes")
      .values({ run_id: id, lane })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return (await this.#db.selectFrom("ended_lanes").select("lane").where("run_id", "=", id).execute())
      .length;
  }

  /** Drops the brief with its credentials, and gives back what was reserved and not used. */
  async end(id: string, usesAssessment: boolean): Promise<void> {
    await this.#db
      .updateTable("runs")
      .set((row) => ({
        brief: null,
        spend: row.ref("taken_spend"),
        ...(!usesAssessment && { assessments: 0 }),
      }))
      .where("id", "=", id)
      .execute();
    await this.#db.deleteFrom("ended_lanes").where("run_id", "=", id).execute();
  }

  #open(): RunQuery {
    return this.#db.selectFrom("runs").where("brief", "is not", null);
  }
}

type RunQuery = SelectQueryBuilder<ServiceTables, "runs", object>;

async function runsOf(query: RunQuery): Promise<Run[]> {
  const rows = await query
    .select([
      "id",
      "workspace_id as workspaceId",
      "scan_id as scanId",
      "number",
      "brief",
      "stop",
      "assessments",
      "spend",
    ])
    .execute();
  return rows.map((row) => ({ ...row, brief: parse(row.brief), stop: parse(row.stop) }));
}

function parse<T>(json: string | null): T | undefined {
  return json === null ? undefined : JSON.parse(json);
}
