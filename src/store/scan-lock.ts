import { rmSync } from "node:fs";
import { join } from "node:path";
import { UsageError } from "../model/errors.ts";
import { loadLibsql } from "./libsql.ts";

/**
 * Keeps other runs off a scan, and returns the function that lets them back. SQLite's lock is the operating
 * system's, so it ends with a process that is killed.
 */
export async function lockScan(home: string, id: string): Promise<() => void> {
  const file = join(home, `${id}.lock`);
  const lock = new (await loadLibsql())(file);
  try {
    lock.exec("pragma journal_mode = off; begin exclusive");
  } catch (error) {
    lock.close();
    if ((error as { code?: string }).code !== "SQLITE_BUSY") throw error;
    throw new UsageError(`scan ${id} is still running. Wait for it, or stop it first`);
  }
  return () => {
    lock.close();
    rmSync(file, { force: true });
  };
}
