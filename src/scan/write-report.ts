import { accessSync, constants, createWriteStream, mkdirSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { pipeline } from "node:stream/promises";
import { messageOf, UsageError } from "../model/errors.ts";
import type { ReportSource } from "../model/report.ts";
import { type RenderOptions, renderReport, type ReportFormat } from "../report/render.ts";

export { type RenderOptions, renderReport, REPORT_FORMATS, type ReportFormat } from "../report/render.ts";
export { renderSummary } from "../report/terminal.ts";

export const STANDARD_OUTPUT = "-";

/** Makes the file's folder and checks the path, so that a long scan does not end with nowhere to write. */
export function prepareOutput(file: string): void {
  if (file === STANDARD_OUTPUT) return;
  try {
    mkdirSync(dirname(file), { recursive: true });
    const existing = statSync(file, { throwIfNoEntry: false });
    if (existing?.isDirectory()) throw new Error("it is a folder");
    accessSync(existing ? file : dirname(file), constants.W_OK);
  } catch (error) {
    throw new UsageError(`cannot be written: ${messageOf(error)}`, { file });
  }
}

export function writeReport(
  source: ReportSource,
  format: ReportFormat,
  file: string,
  options?: RenderOptions,
): Promise<void> {
  return writeOutput(renderReport(source, format, options), file);
}

export async function writeOutput(chunks: AsyncIterable<string | Uint8Array>, file: string): Promise<void> {
  prepareOutput(file);
  if (file === STANDARD_OUTPUT) await pipeline(chunks, process.stdout, { end: false });
  else await pipeline(chunks, createWriteStream(file));
}
