import { chmodSync, existsSync, mkdirSync, readdirSync, statfsSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import {
  CompiledQuery,
  type DatabaseConnection,
  Kysely,
  SqliteAdapter,
  type SqliteDatabase,
  SqliteDriver,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from "kysely";
import type Libsql from "libsql";
import { messageOf, UsageError } from "../model/errors.ts";
import { memoized } from "../model/lazy.ts";
import { backgroundFlush } from "./background-flush.ts";
import { loadLibsql } from "./libsql.ts";
import { migrate, SCAN_MIGRATIONS } from "./migrations.ts";
import type { Tables } from "./tables.ts";

const LOCK_WAIT_MS = 30_000;
/** A trial is about 2.5 kB, so the default page would hold one and waste the rest. */
const PAGE_BYTES = 8192;
const LOG_INDEX_BYTES = 32_768;

class FileDriver extends SqliteDriver {
  readonly #flush: () => void;

  constructor(database: SqliteDatabase, file: string) {
    super({ database });
    this.#flush = backgroundFlush(`${file}-wal`);
  }

  override releaseConnection(): Promise<void> {
    this.#flush();
    return super.releaseConnection();
  }

  /** libsql moves the log into the file only once every statement has been collected, which may be never. */
  override async destroy(): Promise<void> {
    const connection = await this.acquireConnection();
    // If the log is in use or the disk is full, it stays, and is read along with the file.
    for (const pragma of ["busy_timeout = 0", "wal_checkpoint(truncate)"])
      await connection.executeQuery(CompiledQuery.raw(`pragma ${pragma}`)).catch(() => {});
    await super.destroy();
  }

  /** Takes the write lock at the start, so that processes sharing the file wait their turn instead of failing. */
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw("begin immediate"));
  }
}

/** Makes a migration all or nothing. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

/** Makes the data folder, which is private to its owner and ignores itself in git. */
export function prepareHome(home: string): void {
  mkdirSync(home, { recursive: true });
  const ignore = join(home, ".gitignore");
  // A folder with other files in it is not ours to hide. A full disk can have left ours empty.
  if (readdirSync(home).some((name) => name !== ".gitignore" || statSync(ignore).size > 0)) return;
  chmodSync(home, 0o700);
  writeFileSync(ignore, "*\n");
}

export async function openSqlite<T extends Tables>(home: string): Promise<Kysely<T>> {
  const file = join(home, "probity.db");
  try {
    prepareHome(home);
    // SQLite gives its journal files the mode of this one.
    if (!existsSync(file)) writeFileSync(file, "", { flag: "a", mode: 0o600 });
    const database = await connect(file);
    const db = new Kysely<T>({
      dialect: {
        createDriver: () => new FileDriver(database, file),
        createAdapter: () => new TransactionalAdapter(),
        createQueryCompiler: () => new SqliteQueryCompiler(),
        createIntrospector: (self) => new SqliteIntrospector(self),
      },
    });
    await migrate(SCAN_MIGRATIONS, { db });
    return db;
  } catch (error) {
    throw new UsageError(`the store cannot be opened: ${causeOf(error, home)}`, { file });
  }
}

async function connect(file: string): Promise<SqliteDatabase> {
  const database = new (await loadLibsql())(file);
  database.exec(
    `pragma page_size = ${PAGE_BYTES}; pragma busy_timeout = ${LOCK_WAIT_MS}; pragma synchronous = off; pragma foreign_keys = on; pragma secure_delete = on`,
  );
  // The switch to a write-ahead log does not wait for a lock, so two first scans can collide here.
  for (const deadline = Date.now() + LOCK_WAIT_MS; ; await sleep(10)) {
    try {
      // Only an empty file makes the switch, and it has nothing to flush.
      database.exec("pragma journal_mode = wal; pragma synchronous = normal");
      return reusingInserts(database);
    } catch (error) {
      if ((error as { code?: string }).code !== "SQLITE_BUSY" || Date.now() > deadline) throw error;
    }
  }
}

/** Preparing the statement that saves a result costs a third as much as running it. */
function reusingInserts(database: Libsql.Database): SqliteDatabase {
  const prepare = database.prepare.bind(database);
  // Only the last is kept, since a statement holds on to its values.
  const prepareOnce = memoized(prepare, 1);
  return Object.assign(database, {
    prepare: (sql: string) => (sql.startsWith("insert") ? prepareOnce(sql) : prepare(sql)),
  }) as unknown as SqliteDatabase;
}

/** SQLite says only "disk I/O error" when the index of its log finds no room. */
function causeOf(error: unknown, home: string): string {
  const cause = messageOf(error);
  if (/^E(?:ACCES|ROFS|PERM)\b/.test(cause))
    return `${cause}. Set PROBITY_HOME to a folder that can be written`;
  if (cause !== "disk I/O error") return cause;
  const { bavail, bsize } = statfsSync(home);
  return bavail * bsize < LOG_INDEX_BYTES ? "the disk is full" : cause;
}
