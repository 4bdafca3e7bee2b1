import type { ReportSource } from "../model/report.ts";
import type { SarifOptions } from "./sarif.ts";

export const REPORT_FORMATS = {
  html: { mediaType: "text/html; charset=utf-8", extension: "html" },
  pdf: { mediaType: "application/pdf", extension: "pdf" },
  md: { mediaType: "text/markdown; charset=utf-8", extension: "md" },
  sarif: { mediaType: "application/sarif+json", extension: "sarif" },
  junit: { mediaType: "application/xml", extension: "xml" },
  csv: { mediaType: "text/csv; charset=utf-8", extension: "csv" },
  json: { mediaType: "application/json", extension: "json" },
} as const;
export type ReportFormat = keyof typeof REPORT_FORMATS;

export interface RenderOptions extends SarifOptions {
  /** Leaves out everything that could repeat what the target said. */
  redact?: boolean;
}

type Chunks = AsyncIterable<string | Uint8Array> | Iterable<string>;
type Renderer = (source: ReportSource, options: RenderOptions) => Chunks;

const RENDERERS: Record<ReportFormat, () => Promise<Renderer>> = {
  html: async () => (await import("./html/page.ts")).renderHtml,
  pdf: async () => (await import("./pdf/document.ts")).renderPdf,
  md: async () => (await import("./markdown.ts")).renderMarkdown,
  sarif: async () => (await import("./sarif.ts")).renderSarif,
  junit: async () => (await import("./junit.ts")).renderJunit,
  csv: async () => (await import("./csv.ts")).renderCsv,
  json: async () => (await import("./json.ts")).renderJson,
};

const CHUNK_LENGTH = 64 * 1024;

export async function* renderReport(
  source: ReportSource,
  format: ReportFormat,
  options: RenderOptions = {},
): AsyncIterable<string | Uint8Array> {
  const render = await RENDERERS[format]();
  const shown = options.redact ? (await import("./redact.ts")).redact(source) : source;
  let pending = "";
  for await (const chunk of render(shown, options)) {
    if (typeof chunk !== "string") yield chunk;
    else if ((pending += chunk).length >= CHUNK_LENGTH) {
      yield pending;
      pending = "";
    }
  }
  if (pending) yield pending;
}
