import { existsSync, realpathSync } from "node:fs";
import { sep } from "node:path";
import { UsageError } from "../model/errors.ts";
import type { ScanRecord } from "../model/scan.ts";
import type { StoredRecipe } from "../scan/plan.ts";

/** The paths of the configuration and the pack that a scan read. */
export function inputsOf(scan?: ScanRecord): string[] {
  return (scan?.recipe as StoredRecipe | undefined)?.inputs ?? [];
}

/** Whether writing `file` would replace `input`, or a pack's file in that folder. */
export function replaces(file: string, input: string | undefined): boolean {
  if (input === undefined || !existsSync(file) || !existsSync(input)) return false;
  const [written, read] = [realpathSync(file), realpathSync(input)];
  return (
    written === read ||
    (written.startsWith(read + sep) &&
      !written.includes(`${sep}.`, read.length) &&
      /\.(?:jsonl?|ndjson|ya?ml|[ct]sv)$/i.test(written))
  );
}

export function refuseToReplace(file: string, inputs: readonly (string | undefined)[]): void {
  if (inputs.some((input) => replaces(file, input)))
    throw new UsageError("the scan reads this file, so the report needs another name", { file });
}
