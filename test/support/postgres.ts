import { execFile } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import pg from "pg";

const run = promisify(execFile);
const DEBIAN = "/usr/lib/postgresql";

const binaries = [
  ...(existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, "bin")) : []),
  ...(process.env.PATH ?? "").split(delimiter),
].find((folder) => ["initdb", "postgres"].every((program) => existsSync(join(folder, program))));

/** For `describe.skipIf`. Under CI nothing is skipped, so a missing PostgreSQL fails the run. */
export const noPostgres = !binaries && !process.env.CI;

export interface Cluster {
  /** The URL of a new, empty database. */
  newDatabase(): Promise<string>;
  start(): Promise<void>;
  /** `immediate` is a crash: the next start recovers from the log. */
  stop(mode: "fast" | "immediate"): Promise<void>;
  remove(): Promise<void>;
}

/** A throwaway PostgreSQL on a free loopback port. */
export async function startCluster(): Promise<Cluster> {
  if (!binaries) throw new Error("This needs PostgreSQL's initdb and pg_ctl.");
  const folder = mkdtempSync(join(tmpdir(), "probity-pg-"));
  // PostgreSQL refuses to run as root.
  const id = async (flag: string): Promise<number> => Number((await run("id", [flag, "postgres"])).stdout);
  const user = process.getuid?.() === 0 ? { uid: await id("-u"), gid: await id("-g") } : undefined;
  if (user) chownSync(folder, user.uid, user.gid);
  const call = async (program: string, ...args: string[]): Promise<void> => {
    await run(join(binaries, program), ["-D", join(folder, "data"), ...args], { ...user, cwd: folder });
  };

  const port = await freePort();
  const settings = `-h 127.0.0.1 -p ${port} -k ${folder} -c fsync=off`;
  const start = (): Promise<void> => call("pg_ctl", "start", "-w", "-l", join(folder, "log"), "-o", settings);
  const stop: Cluster["stop"] = (mode) => call("pg_ctl", "stop", "-m", mode);
  await call("initdb", "--no-sync", "--auth=trust", "--username=probity", "--encoding=UTF8", "--no-locale");
  await start();

  let databases = 0;
  const urlOf = (database: string): string => `postgres://probity@127.0.0.1:${port}/${database}`;
  return {
    start,
    stop,
    async newDatabase() {
      const name = `test_${++databases}`;
      const client = new pg.Client(urlOf("postgres"));
      await client.connect();
      await client.query(`create database ${name}`).finally(() => client.end());
      return urlOf(name);
    },
    async remove() {
      await stop("immediate").catch(() => undefined);
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await new Promise((closed) => server.close(closed));
  return port;
}
