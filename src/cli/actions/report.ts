import { UsageError } from "../../model/errors.ts";
import { loadReport, withStore } from "../../scan/history.ts";
import { REPORT_FORMATS, type ReportFormat, STANDARD_OUTPUT, writeReport } from "../../scan/write-report.ts";
import { printSummary } from "../conclude.ts";
import { printNote } from "../print.ts";

interface ReportFlags {
  format?: string;
  out?: string;
  redact?: boolean;
  config?: string;
}

export function reportAction(scan: string, { format, out, redact, config }: ReportFlags): Promise<void> {
  return withStore(async (store) => {
    const source = await loadReport(store, scan);
    if (!format && !out && !redact) return printSummary(source.report);
    await writeReport(source, chooseFormat(format, out), out ?? STANDARD_OUTPUT, {
      redact,
      configFile: config,
    });
    if (out && out !== STANDARD_OUTPUT) printNote(`Wrote ${out}`);
  });
}

function chooseFormat(named?: string, file = ""): ReportFormat {
  const formats = Object.keys(REPORT_FORMATS) as ReportFormat[];
  const format = named
    ? formats.find((name) => name === named.toLowerCase())
    : formats.find((name) => file.toLowerCase().endsWith(`.${REPORT_FORMATS[name].extension}`));
  if (!format) throw new UsageError(`--format must be one of ${formats.join(", ")}`);
  return format;
}
