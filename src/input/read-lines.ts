import { createReadStream } from "node:fs";
import { UsageError } from "../model/errors.ts";
import { describeReadError, MIB } from "./read-text.ts";

const LINE_FEED = 0x0a;

/** `problem` says why a line could not be read. The lines after it still can. */
export type Line = { line: number } & ({ text: string } | { problem: string });

/** Streams the lines of a UTF-8 file, or of standard input for `-`, and never holds more than `maxMib`. */
export async function* readLines(file: string, maxMib: number): AsyncGenerator<Line> {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let parts: Buffer[] = [];
  let size = 0;
  let line = 0;

  function hold(part: Buffer): void {
    size += part.length;
    if (size <= maxMib * MIB) parts.push(part);
  }

  function finish(): Line {
    const bytes = size > maxMib * MIB ? undefined : parts.length === 1 ? parts[0] : Buffer.concat(parts);
    [parts, size] = [[], 0];
    line++;
    if (!bytes) return { line, problem: `the line is longer than the limit of ${maxMib} MiB` };
    try {
      return { line, text: decoder.decode(bytes) };
    } catch (error) {
      return { line, problem: describeReadError(error) };
    }
  }

  try {
    for await (const chunk of (file === "-"
      ? process.stdin
      : createReadStream(file)) as AsyncIterable<Buffer>) {
      let start = 0;
      for (let end; (end = chunk.indexOf(LINE_FEED, start)) >= 0; start = end + 1) {
        hold(chunk.subarray(start, end));
        yield finish();
      }
      hold(chunk.subarray(start));
    }
  } catch (error) {
    throw new UsageError(describeReadError(error), { file });
  }
  if (size > 0) yield finish();
}
