import { Kysely, PostgresDialect } from "kysely";
import pg from "pg";

/** Keeps Probity's tables apart from whatever else the database holds. */
export const POSTGRES_SCHEMA = "probity";

const POOL_SIZE = 10;
const CONNECT_TIMEOUT_MS = 10_000;
/** A process that hangs inside a transaction must not hold its locks for long. */
const IDLE_IN_TRANSACTION = "60s";

const OUTAGE_CODE = /^(?:08...|57P0[123]|53300|25P03|40P01|ECONN[A-Z]+|EPIPE|ETIMEDOUT|ENOTFOUND|EAI_AGAIN)$/;
const OUTAGE_MESSAGE = /Connection terminated|connection error|timeout exceeded when trying to connect/;

export function connectPostgres<T>(url: string): Kysely<T> {
  const pool = new pg.Pool({
    connectionString: url,
    max: POOL_SIZE,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    keepAlive: true,
    application_name: "probity",
    options: `-c search_path=${POSTGRES_SCHEMA} -c idle_in_transaction_session_timeout=${IDLE_IN_TRANSACTION}`,
  });
  // A broken connection fails the query that meets it. Unheard, the event would also end the process.
  pool.on("error", () => undefined).on("connect", (client) => client.on("error", () => undefined));
  return new Kysely<T>({ dialect: new PostgresDialect({ pool }) });
}

/** Whether a query failed because the database was away, so that it may succeed later. */
export function isOutage(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const { code = "", syscall } = error as NodeJS.ErrnoException;
  return syscall === "connect" || OUTAGE_CODE.test(code) || OUTAGE_MESSAGE.test(error.message);
}

/** An outage in which the query surely had no effect. */
export function wasNeverSent(error: unknown): boolean {
  return /^(?:ECONNREFUSED|ENOENT|57P03|53300)$/.test((error as { code?: string }).code ?? "");
}
