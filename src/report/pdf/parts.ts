import type { Band, FrameworkRow } from "../../model/report.ts";
import type { Severity } from "../../model/severity.ts";
import type { Tally } from "../../model/terms.ts";
import { capText } from "../../model/wording.ts";
import { type Cell, type Sheet, SOFT } from "./sheet.ts";

const [RED, ORANGE, YELLOW, GREEN, BLUE] = ["#b3201c", "#a84300", "#7d5c00", "#166b42", "#1f56b3"];

export const TONES: Record<Band | Severity | Tally | FrameworkRow["status"], string> = {
  red: RED,
  critical: RED,
  failed: RED,
  orange: ORANGE,
  high: ORANGE,
  errored: ORANGE,
  yellow: YELLOW,
  medium: YELLOW,
  inconclusive: YELLOW,
  green: GREEN,
  passed: GREEN,
  not_observed: GREEN,
  low: BLUE,
  notRun: BLUE,
  rejected: "#6b3fb0",
  info: SOFT,
  skipped: SOFT,
  not_tested: SOFT,
};

export const NAME_WIDTH = 72;

/** Rows without a value are left out. */
export function definitions(
  sheet: Sheet,
  rows: readonly (readonly [string, string | undefined])[],
  size = 9,
): void {
  for (const [name, text] of rows) {
    if (text) sheet.row([{ text: name, width: NAME_WIDTH, colour: SOFT }, { text }], { size });
  }
}

/** Each cell takes its width and alignment from the head of its column. */
export function table(
  sheet: Sheet,
  head: readonly Cell[],
  rows: readonly (readonly (string | Cell)[])[],
): void {
  const style = { size: 8.5, padding: 3, ruled: true };
  const drawHead = (): void =>
    sheet.row(
      head.map((cell) => ({ ...cell, colour: SOFT })),
      style,
    );
  sheet.headed(drawHead, () => {
    for (const cells of rows) {
      sheet.row(
        cells.map((cell, index) => ({
          ...head[index],
          ...(typeof cell === "string" ? { text: cell } : cell),
        })),
        style,
      );
    }
  });
}

export function capNote(sheet: Sheet, shown: number, total: number, things: string): void {
  if (total > shown) sheet.note(capText(shown, total, things));
}
