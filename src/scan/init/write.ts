import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { parseDocument } from "../../input/document.ts";
import { messageOf, UsageError } from "../../model/errors.ts";
import type { Authorization } from "../../model/scan.ts";
import type { TargetInfo } from "../../model/target.ts";
import { configSchema } from "../config.ts";
import type { Draft } from "./draft.ts";
import { renderConfig } from "./render.ts";

export function refuseToOverwrite(file: string): void {
  if (existsSync(file))
    throw new UsageError("it already exists. Pass --force to replace it, or --config for another", { file });
}

/** The record that a target off this machine needs, dated by the user's own calendar. */
export function recordAuthorization(
  { remoteHost: host }: TargetInfo,
  by: string | undefined,
  now: Date,
): Authorization | undefined {
  if (host === undefined) return undefined;
  if (!by?.trim())
    throw new UsageError(`${host} is not on this machine. Name who allowed it to be tested: --authorized-by`);
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000);
  return { by: by.trim(), host, at: local.toISOString().slice(0, 10) };
}

export function writeConfig(
  { target }: Draft,
  authorization: Authorization | undefined,
  { config: file, force }: { config: string; force?: boolean },
): void {
  const text = renderConfig(target, authorization);
  parseDocument(text, file, configSchema);
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text, { flag: force ? "w" : "wx" });
  } catch (error) {
    throw new UsageError(`it cannot be written (${messageOf(error)})`, { file });
  }
}
