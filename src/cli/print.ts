import { visible } from "../model/display.ts";
import { jsonText } from "../model/json-text.ts";

// Messages can quote files and targets, so no control character in them reaches the terminal.

export function print(text: string): void {
  process.stdout.write(`${visible(text)}\n`);
}

/** For progress and notes, which stay out of piped output. */
export function printNote(text: string): void {
  process.stderr.write(`${visible(text)}\n`);
}

export function printError(message: string): void {
  printNote(`error: ${message}`);
}

export function printJson(value: unknown, indent = 2): void {
  process.stdout.write(`${jsonText(value, indent)}\n`);
}

/** Columns padded to their widest cell. The first row is the heading. */
export function printTable(rows: readonly (readonly string[])[]): void {
  const widths = rows.reduce<number[]>(
    (most, row) => row.map((cell, at) => Math.max(most[at] ?? 0, cell.length)),
    [],
  );
  print(
    rows
      .map((row) =>
        row
          .map((cell, at) => cell.padEnd(widths[at] ?? 0))
          .join("  ")
          .trimEnd(),
      )
      .join("\n"),
  );
}
