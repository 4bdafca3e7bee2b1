import { relative, resolve } from "node:path";
import { UsageError } from "../../model/errors.ts";
import type { ScanRecord } from "../../model/scan.ts";
import { findScan, reportSource, type Store, withStore } from "../../scan/history.ts";
import type { Recipe } from "../../scan/plan.ts";
import {
  renderReport,
  REPORT_FORMATS,
  type ReportFormat,
  STANDARD_OUTPUT,
  writeOutput,
} from "../../scan/write-report.ts";
import { printSummary } from "../summary.ts";
import { inputsOf, refuseToReplace } from "../own-inputs.ts";
import { printNote } from "../print.ts";

interface ReportFlags {
  format?: string;
  out?: string;
  redact?: boolean;
  key?: string;
  config?: string;
}

type Format = ReportFormat | "bundle";

export function reportAction(reference: string, flags: ReportFlags): Promise<void> {
  const { format: named, out = STANDARD_OUTPUT, redact } = flags;
  const format = named || flags.out || redact ? chooseFormat(named, out) : undefined;
  return withStore(async (store) => {
    const scan = await findScan(store, reference);
    refuseToReplace(out, inputsOf(scan));
    if (format === "bundle") await writeOutput(await bundle(store, scan, flags), out);
    else {
      const source = reportSource(store, scan, await store.outcomes(scan.id));
      if (!format) return printSummary(source.report);
      await writeOutput(
        renderReport(source, format, { redact, configFile: flags.config ?? configFileOf(scan) }),
        out,
      );
    }
    if (out !== STANDARD_OUTPUT) printNote(`Wrote ${out}`);
  });
}

function chooseFormat(named: string | undefined, file: string): Format {
  const formats = [...Object.keys(REPORT_FORMATS), "bundle"] as Format[];
  const endingOf = (format: Format): string =>
    format === "bundle" ? format : REPORT_FORMATS[format].extension;
  const format = formats.find((name) =>
    named ? name === named.toLowerCase() : file.toLowerCase().endsWith(`.${endingOf(name)}`),
  );
  if (!format) throw new UsageError(`--format must be one of ${formats.join(", ")}`);
  return format;
}

async function bundle(
  store: Store,
  scan: ScanRecord,
  { redact, key }: ReportFlags,
): Promise<AsyncIterable<string>> {
  if (redact)
    throw new UsageError("a bundle cannot be redacted, because its transcripts are what is verified");
  const { renderBundle, signingKey } = await import("../../scan/bundle/write.ts");
  return renderBundle(store, scan, signingKey(key));
}

/** Where SARIF alerts point: the scan's configuration, as seen from the working folder. */
function configFileOf({ recipe }: ScanRecord): string | undefined {
  const { config, directory = "." } = (recipe ?? {}) as Recipe;
  const file = typeof config === "string" ? relative(".", resolve(directory, config)) : undefined;
  return file?.startsWith("..") ? undefined : file;
}
