import type { Report } from "../model/report.ts";
import { renderSummary } from "../scan/write-report.ts";

const WIDEST_SUMMARY = 110;

export function printSummary(report: Report, out: NodeJS.WriteStream = process.stdout): void {
  const width = Math.min(out.columns || WIDEST_SUMMARY, WIDEST_SUMMARY);
  out.write(renderSummary(report, { colour: out.isTTY && out.hasColors(), width }));
}
