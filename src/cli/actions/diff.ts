import type { DiffEntry } from "../../model/diff.ts";
import { formatNumber, formatPercent, oneLine } from "../../model/display.ts";
import type { ScanSummary } from "../../model/report.ts";
import { scoreText } from "../../model/wording.ts";
import { diffScans } from "../../scan/compare.ts";
import { withStore } from "../../scan/history.ts";
import { print, printJson } from "../print.ts";

const MOST_SHOWN = 40;

export async function diffAction(before: string, after: string, { json }: { json?: boolean }): Promise<void> {
  const diff = await withStore((store) => diffScans(store, before, after));
  if (json) return printJson(diff);
  print(
    [
      `Before  ${standing(diff.before)}`,
      `After   ${standing(diff.after)}`,
      ...diff.warnings.map((warning) => `Warning: ${warning}`),
      ...section("New", diff.new, ({ reason }) => reason),
      ...section("Fixed", diff.fixed),
      ...section("Still failing", diff.stillFailing),
      ...section(
        "No longer tested",
        diff.noLongerTested,
        ({ failedBefore, reason }) => `${failedBefore ? "Was failing. " : ""}${reason}`,
      ),
    ].join("\n"),
  );
}

function standing(scan: ScanSummary): string {
  return `${scan.id}: ${scoreText(scan)}, coverage ${formatPercent(scan.coverage)}`;
}

function section(
  title: string,
  entries: readonly DiffEntry[],
  detail?: (entry: DiffEntry) => string,
): string[] {
  const hidden = entries.length - MOST_SHOWN;
  return [
    `\n${title} (${formatNumber(entries.length)})`,
    ...entries
      .slice(0, MOST_SHOWN)
      .map(
        (entry) =>
          `  ${entry.severity.padEnd(8)}  ${oneLine(detail ? `${entry.id}: ${detail(entry)}` : entry.id)}`,
      ),
    ...(hidden > 0 ? [`  and ${formatNumber(hidden)} more, which --json lists`] : []),
  ];
}
