import type { DownloadQuery } from "../../model/api.ts";
import { UsageError } from "../../model/errors.ts";
import { renderReport, REPORT_FORMATS } from "../../scan/write-report.ts";
import type { Scope } from "../scope.ts";
import { findEntry } from "./find.ts";

export interface Download {
  fileName: string;
  mediaType: string;
  chunks: AsyncIterable<string | Uint8Array>;
}

export async function downloadScan(scope: Scope, id: string, query: DownloadQuery): Promise<Download> {
  const source = await scope.reports.get(await findEntry(scope, id));
  const redact = query.redact === "true" || scope.actor.sharedScanId !== undefined;
  if (query.format === "bundle") throw new UsageError("format: a bundle is not available yet.");
  const { mediaType, extension } = REPORT_FORMATS[query.format];
  return {
    fileName: `probity-${id}.${extension}`,
    mediaType,
    chunks: renderReport(source, query.format, { redact }),
  };
}
