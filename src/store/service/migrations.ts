import type { ColumnDefinitionBuilder as Column, Kysely, Migration } from "kysely";

const required = (column: Column): Column => column.notNull();
const fromZero = (column: Column): Column => column.notNull().defaultTo(0);
const ofWorkspace = (column: Column): Column =>
  column.notNull().references("workspaces.id").onDelete("cascade");

/** Apart from those of the scans, so that the command line never pays for them. Append only. */
export const SERVICE_MIGRATIONS: Record<string, Migration> = {
  "001-service": {
    async up({ schema }: Kysely<unknown>): Promise<void> {
      await schema
        .createTable("settings")
        .addColumn("name", "text", (column) => column.primaryKey())
        .addColumn("value", "text", required)
        .execute();
      await schema
        .createTable("workspaces")
        .addColumn("id", "text", (column) => column.primaryKey())
        .addColumn("data", "text", required)
        .execute();
      for (const name of "members tokens targets schedules shares acceptances replies audit".split(" ")) {
        await schema
          .createTable(name)
          .addColumn("workspace_id", "text", ofWorkspace)
          .addColumn("id", "text", (column) => column.primaryKey())
          .addColumn("created_at", "text", required)
          .addColumn("data", "text", required)
          .execute();
        await schema.createIndex(`${name}_order`).on(name).columns(["workspace_id", "created_at"]).execute();
      }
      await schema
        .createTable("runs")
        .addColumn("id", "text", (column) => column.primaryKey())
        .addColumn("workspace_id", "text", ofWorkspace)
        .addColumn("scan_id", "text", required)
        .addColumn("number", "integer", required)
        .addColumn("started_at", "text", required)
        .addColumn("stop", "text")
        .addColumn("began_ms", "double precision")
        .addColumn("seen_ms", "double precision", required)
        .addColumn("assessments", "integer", required)
        .addColumn("spend", "double precision", required)
        .addColumn("taken_requests", "double precision", fromZero)
        .addColumn("taken_tokens", "double precision", fromZero)
        .addColumn("taken_spend", "double precision", fromZero)
        .addColumn("unsettled", "integer", fromZero)
        .addColumn("last_taken_ms", "double precision", fromZero)
        .addColumn("brief", "text")
        .addUniqueConstraint("runs_number", ["scan_id", "number"])
        .execute();
      await schema.createIndex("runs_period").on("runs").columns(["workspace_id", "started_at"]).execute();
      await schema
        .createTable("ended_lanes")
        .addColumn("run_id", "text", (column) => column.notNull().references("runs.id").onDelete("cascade"))
        .addColumn("lane", "integer", required)
        .addPrimaryKeyConstraint("ended_lanes_key", ["run_id", "lane"])
        .execute();
      await schema
        .createTable("rates")
        .addColumn("series", "text", (column) => column.primaryKey())
        .addColumn("next_ms", "double precision", required)
        .execute();
      await schema.createIndex("scans_order").on("scans").columns(["workspace_id", "started_at"]).execute();
    },
  },
};
