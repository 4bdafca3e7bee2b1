import { type Kysely, type Migration, Migrator, type MigratorProps } from "kysely";
import { messageOf } from "../model/errors.ts";

/** Append only: a released migration never changes. Each must run on SQLite and on PostgreSQL. */
export const SCAN_MIGRATIONS: Record<string, Migration> = {
  "001-scans": {
    async up({ schema }: Kysely<unknown>): Promise<void> {
      await schema
        .createTable("scans")
        .addColumn("id", "text", (column) => column.primaryKey())
        .addColumn("workspace_id", "text", (column) => column.notNull())
        .addColumn("series", "text", (column) => column.notNull())
        .addColumn("started_at", "text", (column) => column.notNull())
        .addColumn("origin", "text")
        .addColumn("progress", "text", (column) => column.notNull())
        .addColumn("summary", "text")
        .addColumn("overview", "text")
        .addColumn("record", "text", (column) => column.notNull())
        .execute();
      await schema
        .createTable("trials")
        .addColumn("scan_id", "text", (column) => column.notNull().references("scans.id").onDelete("cascade"))
        .addColumn("position", "integer", (column) => column.notNull())
        .addColumn("trial", "integer", (column) => column.notNull())
        .addColumn("run", "integer", (column) => column.notNull())
        .addColumn("tally", "text", (column) => column.notNull())
        .addColumn("outcome", "text", (column) => column.notNull())
        .addColumn("detail", "text", (column) => column.notNull())
        .addPrimaryKeyConstraint("trials_key", ["scan_id", "position", "trial"])
        .execute();
    },
  },
};

export async function migrate(
  migrations: Record<string, Migration>,
  where: Omit<MigratorProps, "provider">,
): Promise<void> {
  const migrator = new Migrator({ ...where, provider: { getMigrations: () => Promise.resolve(migrations) } });
  const { error } = await migrator.migrateToLatest();
  if (!error) return;
  const cause = messageOf(error);
  throw new Error(
    cause.startsWith("corrupted migrations") ? "a newer Probity wrote it; upgrade to read it" : cause,
  );
}
