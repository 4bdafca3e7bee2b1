import type { DownloadQuery } from "../../model/api.ts";
import { UsageError } from "../../model/errors.ts";
import { renderBundle, signingKey } from "../../scan/bundle/write.ts";
import { findScan } from "../../scan/history.ts";
import { renderReport, REPORT_FORMATS } from "../../scan/write-report.ts";
import type { Scope } from "../scope.ts";
import { findEntry } from "./find.ts";

export interface Download {
  fileName: string;
  mediaType: string;
  chunks: AsyncIterable<string | Uint8Array>;
}

export async function downloadScan(scope: Scope, id: string, query: DownloadQuery): Promise<Download> {
  const entry = await findEntry(scope, id);
  const redact = query.redact === "true" || scope.actor.sharedScanId !== undefined;
  if (query.format === "bundle") {
    if (redact)
      throw new UsageError(
        "format: a bundle needs the transcripts, so it cannot be redacted or shared by link.",
      );
    const { store } = scope.records;
    const chunks = renderBundle(store, await findScan(store, id), signingKey(undefined, scope.home));
    return { fileName: `probity-${id}.bundle`, mediaType: "application/jsonl", chunks };
  }
  const { mediaType, extension } = REPORT_FORMATS[query.format];
  const chunks = renderReport(await scope.reports.get(entry), query.format, { redact });
  return { fileName: `probity-${id}.${extension}`, mediaType, chunks };
}
