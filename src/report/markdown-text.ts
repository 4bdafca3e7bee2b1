import { oneLine } from "../model/display.ts";

const PLAIN_WORD = /^[\p{L}\p{M}\p{N}.,;?'"’“”()%/–−…·、。，-]*[:!]?$/u;
const AUTOLINKED = /www\.|gh-\d/i;

/** A code span: the one place where GitHub makes no link, image, mention, emoji or HTML. */
export function code(text: string, length = 300): string {
  const line = oneLine(text, length);
  const fence = "`".repeat(Math.max(0, ...(line.match(/`+/g) ?? []).map((run) => run.length)) + 1);
  return line && (fence.length > 1 ? `${fence} ${line} ${fence}` : `\`${line}\``);
}

/** Ordinary words stay as they are, and any other goes in a code span. Backslashes would not stop a mention. */
export function prose(text: string, length = 600): string {
  return oneLine(text, length)
    .split(" ")
    .map((word) => (PLAIN_WORD.test(word) && !AUTOLINKED.test(word) ? word : code(word, length)))
    .join(" ");
}

/** The first row is the head, and `alignment` the row under it. Cells are plain text. */
export function table(alignment: string, rows: readonly (readonly string[])[]): string {
  // Parsers disagree about an escaped bar after a backslash, and a broken cell would end a code span.
  const lines = rows.map(
    (cells) => `| ${cells.map((cell) => prose(cell.replaceAll("|", "¦"), 120)).join(" | ")} |`,
  );
  return lines.toSpliced(1, 0, alignment).join("\n");
}
