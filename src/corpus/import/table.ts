import type * as z from "zod";
import { checkDocument, type Document } from "../../input/document.ts";
import { packSchema } from "../schema.ts";
import { readCsv } from "./csv.ts";
import { readJsonLines } from "./json-lines.ts";
import type { Row } from "./row.ts";

const CSV = /\.[ct]sv$/i;
const JSON_LINES = /\.(?:jsonl|ndjson)$/i;

/** Whether a file holds a test in each row, as CSV or JSON Lines. */
export function isTable(file: string): boolean {
  return CSV.test(file) || JSON_LINES.test(file);
}

export function readRows(text: string, file: string): Row[] {
  return CSV.test(file) ? readCsv(text, file) : readJsonLines(text, file);
}

/** Reads a table as a pack, whose errors point at the rows. */
export function parseTable(text: string, file: string): Document<z.infer<typeof packSchema>> {
  const rows = readRows(text, file);
  const pack = { tests: rows.map(({ test }) => test) };
  return checkDocument(pack, packSchema, ([, at]) => ({ file, line: rows[Number(at)]?.line }));
}
