import { readFileSync, statSync } from "node:fs";
import { messageOf, UsageError } from "../model/errors.ts";

export const MIB = 1024 * 1024;

/** Reads a user's UTF-8 file, and refuses one past the size limit before reading it. */
export function readText(file: string, maxMib: number): string {
  try {
    const stats = statSync(file);
    if (stats.size > maxMib * MIB) throw new Error(`the file is larger than the limit of ${maxMib} MiB`);
    return new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(file));
  } catch (error) {
    throw new UsageError(describeReadError(error), { file });
  }
}

export function describeReadError(error: unknown): string {
  const { code } = error as NodeJS.ErrnoException;
  if (code === "ENOENT") return "no such file";
  if (code === "EISDIR") return "this is a folder, not a file";
  if (code === "ERR_ENCODING_INVALID_ENCODED_DATA") return "the file is not UTF-8 text; save it as UTF-8";
  return messageOf(error);
}
