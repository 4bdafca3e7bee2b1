import { randomBytes } from "node:crypto";
import {
  accessSync,
  closeSync,
  constants,
  createWriteStream,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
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
    if (existing && !isStream(file, existing)) accessSync(dirname(realpathSync(file)), constants.W_OK);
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

type Chunks = AsyncIterable<string | Uint8Array>;

export async function writeOutput(chunks: Chunks, file: string): Promise<void> {
  prepareOutput(file);
  if (file === STANDARD_OUTPUT) return writeStandardOutput(chunks);
  try {
    const existing = statSync(file, { throwIfNoEntry: false });
    if (!existing) await replaceWhole(chunks, file);
    else if (isStream(file, existing)) await pipeline(chunks, createWriteStream(file, { flags: "a" }));
    else await replaceWhole(chunks, realpathSync(file), existing.mode);
  } catch (error) {
    if (error instanceof UsageError) throw error;
    throw new Error(
      `${file} was not written: ${messageOf(error)}. The scan is stored, and \`probity report\` can write it again`,
    );
  }
}

/** A reader that has gone, such as `head`, is no reason to lose the other files or the exit code. */
async function writeStandardOutput(chunks: Chunks): Promise<void> {
  try {
    await pipeline(chunks, process.stdout, { end: false });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EPIPE") throw error;
  }
}

/** A pipe, a device, or a name for an open file. These are written to and never replaced. */
function isStream(file: string, stats: Stats): boolean {
  return !stats.isFile() || /^\/dev\/(std|fd\/)/.test(file);
}

/** Writes beside the file and then renames, so that half a report never takes the place of a whole one. */
async function replaceWhole(chunks: Chunks, file: string, mode?: number): Promise<void> {
  const draft = join(dirname(file), `.probity-${randomBytes(6).toString("hex")}.tmp`);
  const fd = openSync(draft, "wx", mode);
  try {
    try {
      for await (const chunk of chunks) writeFileSync(fd, chunk);
    } finally {
      closeSync(fd);
    }
    renameSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}
