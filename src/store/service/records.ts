import { CompiledQuery, type Kysely, type RawBuilder, sql } from "kysely";
import { messageOf, UsageError } from "../../model/errors.ts";
import { migrate, SCAN_MIGRATIONS } from "../migrations.ts";
import { connectPostgres, POSTGRES_SCHEMA } from "../postgres.ts";
import { openSqlite } from "../sqlite.ts";
import { Store } from "../store.ts";
import type { Tables } from "../tables.ts";
import { Catalogue } from "./catalogue.ts";
import { Collection } from "./collection.ts";
import type { Documents } from "./documents.ts";
import { Meters } from "./meters.ts";
import { SERVICE_MIGRATIONS } from "./migrations.ts";
import { Runs } from "./runs.ts";
import { COLLECTIONS, type CollectionName, type ServiceTables } from "./tables.ts";
import { Workspaces } from "./workspaces.ts";

/** All that the service stores, on one connection pool or within one transaction. */
export type Records = { [Name in CollectionName]: Collection<Documents[Name]> } & {
  store: Store;
  catalogue: Catalogue;
  workspaces: Workspaces;
  runs: Runs;
  meters: Meters;
  /** Stores a setting unless it has a value already, and returns the one that stands. */
  setOnce(name: string, value: string): Promise<string>;
  /** For the queue, whose statements must be able to join a transaction. */
  executeSql(text: string, values?: unknown[]): Promise<{ rows: unknown[] }>;
  /** Use only the records that `work` is given: SQLite has one connection. */
  transaction<T>(work: (records: Records) => Promise<T>): Promise<T>;
};

/** Opens PostgreSQL where there is a URL, and otherwise SQLite in the data folder. */
export async function openRecords(home: string, databaseUrl?: string): Promise<Records> {
  const apart = { migrationTableName: "service_migration", migrationLockTableName: "service_migration_lock" };
  if (databaseUrl === undefined) {
    const db = await openSqlite<ServiceTables>(home);
    await migrate(SERVICE_MIGRATIONS, { db, ...apart });
    return recordsOn(db, sql`(unixepoch('subsec') * 1000)`, home);
  }
  const db = connectPostgres<ServiceTables>(databaseUrl);
  try {
    await migrate(SCAN_MIGRATIONS, { db, migrationTableSchema: POSTGRES_SCHEMA });
    await migrate(SERVICE_MIGRATIONS, { db, migrationTableSchema: POSTGRES_SCHEMA, ...apart });
  } catch (error) {
    await db.destroy();
    throw new UsageError(
      `the database at DATABASE_URL cannot be opened: ${messageOf(error) || "no connection"}`,
    );
  }
  return recordsOn(db, sql`(date_part('epoch', clock_timestamp()) * 1000)`);
}

function recordsOn(db: Kysely<ServiceTables>, nowMs: RawBuilder<number>, home?: string): Records {
  const collections = Object.fromEntries(COLLECTIONS.map((name) => [name, new Collection(db, name)]));
  return {
    ...(collections as Pick<Records, CollectionName>),
    store: new Store(db as unknown as Kysely<Tables>, home),
    catalogue: new Catalogue(db),
    workspaces: new Workspaces(db),
    runs: new Runs(db, nowMs),
    meters: new Meters(db, nowMs),
    async setOnce(name, value) {
      const row = await db
        .insertInto("settings")
        .values({ name, value })
        .onConflict((conflict) => conflict.column("name").doUpdateSet({ name }))
        .returning("value")
        .executeTakeFirstOrThrow();
      return row.value;
    },
    executeSql: (text, values = []) => db.executeQuery(CompiledQuery.raw(text, values)),
    transaction: (work) => db.transaction().execute((within) => work(recordsOn(within, nowMs, home))),
  };
}
