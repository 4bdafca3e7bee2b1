import { type Kysely, type Migration, Migrator } from "kysely";
import { messageOf } from "../model/errors.ts";
import type { Tables } from "./tables.ts";

/** Append only: a released migration never changes. Each must run on SQLite and on PostgreSQL. */
const MIGRATIONS: Record<string, Migration> = {
  "001-scans": {
    async up({ schema }: Kysely<unknown>): Promise<void> {
      await schema
        .createTable("scans")
        .addColumn("id", "text", (column) => column.primaryKey())
        .addColumn("started_at", "text", (column) => column.notNull())
        .addColumn("progress", "text", (column) => column.notNull())
        .addColumn("summary", "text")
        .addColumn("record", "text", (column) => column.notNull())
        .execute();
      await schema
        .createTable("trials")
        .addColumn("scan_id", "text", (column) => column.notNull().references("scans.id").onDelete("cascade"))
        .addColumn("position", "integer", (column) => column.notNull())
        .addColumn("trial", "integer", (column) => column.notNull())
        .addColumn("outcome", "text", (column) => column.notNull())
        .addColumn("detail", "text", (column) => column.notNull())
        .addPrimaryKeyConstraint("trials_key", ["scan_id", "position", "trial"])
        .execute();
    },
  },
};

export async function migrate(db: Kysely<Tables>): Promise<void> {
  const migrator = new Migrator({ db, provider: { getMigrations: () => Promise.resolve(MIGRATIONS) } });
  const { error } = await migrator.migrateToLatest();
  if (!error) return;
  const cause = messageOf(error);
  throw new Error(
    cause.startsWith("corrupted migrations") ? "a newer Probity wrote it; upgrade to read it" : cause,
  );
}
