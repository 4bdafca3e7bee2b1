import type { Report } from "../model/report.ts";
import * as words from "../model/wording.ts";

/** What every format states about the scan as a whole, for those with no layout of their own. */
export function summaryRows(report: Report): words.Row[] {
  const status = words.statusText(report);
  return [
    ["Score", words.scoreText(report)],
    ...words.measureRows(report),
    ...(status ? [["Status", status] as const] : []),
    ["Labels", labelTitles(report)],
    ...words.provenanceRows(report),
    ["Notice", report.notice],
  ];
}

export function labelTitles({ labels }: Report): string {
  return labels.map((label) => words.labelTerm(label).title).join(", ");
}
