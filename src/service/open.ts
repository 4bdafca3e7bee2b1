import { resolve } from "node:path";
import { type DestinationStream, levels, type Logger, pino } from "pino";
import { UsageError } from "../model/errors.ts";
import { Halt } from "../run/halt.ts";
import { defaultHome } from "../scan/history.ts";
import { openRecords } from "../store/service/records.ts";
import { ensureDefaultWorkspace } from "./access/workspaces.ts";
import { ReportCache } from "./scans/report-cache.ts";
import type { Service } from "./scope.ts";
import { type NetworkOptions, ownNetwork, sharedNetwork } from "./targets/network.ts";
import { Vault } from "./vault.ts";
import { directQueue } from "./work/direct-queue.ts";
import { finishRun } from "./work/finish.ts";
import { keepHouse } from "./work/housekeeping.ts";
import { Worker } from "./work/worker.ts";

const HOUSEKEEPING_MS = 2000;
const WORKER_GRACE_MS = 8000;

export interface ServiceOptions extends Omit<NetworkOptions, "allowedHosts"> {
  /** Holds the operator's settings. */
  env: NodeJS.ProcessEnv;
  directory: string;
  /** Whether its users are strangers to the machine. With PostgreSQL they always are. */
  shared?: boolean;
  now?: () => Date;
  logTo?: DestinationStream;
}

export interface Running {
  service: Service;
  close(): Promise<void>;
}

/** The service behind `probity serve`. With SQLite it is its own worker. */
export async function openForServing(options: ServiceOptions): Promise<Running> {
  const service = await openService(options, 0);
  const worker = options.env.DATABASE_URL ? undefined : new Worker(service);
  const halt = new Halt();
  const housekeeping = (async () => {
    for (; halt.reason === undefined; await halt.sleep(HOUSEKEEPING_MS)) await keepHouse(service, worker);
  })();
  return {
    service,
    async close() {
      halt.stop("closed");
      await housekeeping;
      const unfinished = await Promise.all((worker?.runIds ?? []).map((id) => service.records.runs.get(id)));
      await (worker ? worker.close(0) : service.queue.close());
      for (const run of unfinished) if (run) await finishRun(service, run);
      await service.records.store.close();
    },
  };
}

/** The service behind `probity worker`, with at most `slots` trials in flight. */
export async function openForWorking(options: ServiceOptions, slots: number): Promise<Running> {
  if (!options.env.DATABASE_URL) {
    throw new UsageError(
      "a worker needs DATABASE_URL. Without PostgreSQL, `probity serve` runs scans by itself.",
    );
  }
  const service = await openService(options, slots);
  const worker = new Worker(service);
  service.log.info({ slots }, "worker ready");
  return {
    service,
    async close() {
      await worker.close(WORKER_GRACE_MS);
      await service.records.store.close();
    },
  };
}

async function openService(options: ServiceOptions, slots: number): Promise<Service> {
  const { env, directory, now = () => new Date() } = options;
  const databaseUrl = env.DATABASE_URL || undefined;
  if (databaseUrl && !/^postgres(?:ql)?:\/\//.test(databaseUrl))
    throw new UsageError("DATABASE_URL must start with postgres://.");
  const isShared = options.shared === true || databaseUrl !== undefined;
  const home = resolve(directory, defaultHome(env));
  const log = openLog(env.PROBITY_LOG_LEVEL || (isShared ? "info" : "warn"), options.logTo);
  const allowedHosts = env.PROBITY_ALLOWED_HOSTS?.split(/[\s,]+/).filter(Boolean);
  const network = (isShared ? sharedNetwork : ownNetwork)({ ...options, allowedHosts });
  const vault = env.PROBITY_SECRET_KEY ? new Vault(env.PROBITY_SECRET_KEY) : Vault.inFolder(home);

  const records = await openRecords(home, databaseUrl);
  try {
    const fingerprint = vault.derive("fingerprint").toString("hex");
    if ((await records.setOnce("key", fingerprint)) !== fingerprint) {
      throw new UsageError(
        "the database was set up with another key. Give every server and worker the same PROBITY_SECRET_KEY.",
      );
    }
    const local = isShared ? undefined : { directory, env };
    await ensureDefaultWorkspace({ records, local });
    const queue = databaseUrl
      ? await new (await import("./work/postgres-queue.ts")).PostgresQueue(
          databaseUrl,
          records,
          log,
          slots,
        ).open()
      : directQueue(log);
    return { records, queue, vault, network, home, log, now, local, reports: new ReportCache(records.store) };
  } catch (error) {
    await records.store.close();
    throw error;
  }
}

/** One JSON object a line. Of an error it keeps no more than the stack: a driver's other fields quote rows. */
function openLog(level: string, to: DestinationStream = process.stderr): Logger {
  if (level !== "silent" && !Object.hasOwn(levels.values, level)) {
    throw new UsageError(`PROBITY_LOG_LEVEL must be silent, ${Object.keys(levels.values).join(", ")}.`);
  }
  const err = (error: unknown): string | undefined => (error instanceof Error ? error.stack : String(error));
  return pino({ level, serializers: { err }, formatters: { level: (label) => ({ level: label }) } }, to);
}
