import { measureRows, provenanceRows, type Row } from "../model/report-rows.ts";
import type { Report } from "../model/report.ts";
import { labelTerm } from "../model/terms.ts";
import { scoreText, statusText } from "../model/wording.ts";

/** What every format states about the scan as a whole, for those with no layout of their own. */
export function summaryRows(report: Report): Row[] {
  const status = statusText(report);
  return [
    ["Score", scoreText(report)],
    ...measureRows(report),
    ...(status ? [["Status", status] as const] : []),
    ["Labels", labelTitles(report)],
    ...provenanceRows(report),
    ["Notice", report.notice],
  ];
}

export function labelTitles({ labels }: Report): string {
  return labels.map((label) => labelTerm(label).title).join(", ");
}
