/** Messages can quote files and targets, so no control character in them reaches the terminal. */
export function inert(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, "\uFFFD");
}

export function print(text: string): void {
  process.stdout.write(`${inert(text)}\n`);
}

/** For progress and notes, which stay out of piped output. */
export function printNote(text: string): void {
  process.stderr.write(`${inert(text)}\n`);
}

export function printError(message: string): void {
  printNote(`error: ${message}`);
}

export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value, null, 2)}\n`);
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
