import { CsvError, type Options, parse } from "csv-parse/sync";
import { UsageError } from "../../model/errors.ts";
import { SEVERITIES } from "../../model/severity.ts";
import { columnNamed } from "./columns.ts";
import { columnsOf, type Row, testOf } from "./row.ts";

const DELIMITERS = [",", ";", "\t", "|"];
const DECLARED_DELIMITER = /^"?sep=(.)/i;
const MAX_LINES_ABOVE_HEADER = 50;
const LONGEST_HEADER = 100_000;
const BAD_QUOTE =
  'a quoted cell that starts in this row is not closed properly. Write a quotation mark inside it as "".';

interface Cells {
  line: number;
  cells: string[];
}

/** Reads one test from each row under the header. A row that is no test is an error, unless it is empty. */
export function readCsv(written: string, file: string): Row[] {
  const text = written.replace(/\r\n?/g, "\n");
  const { delimiter, line, offset } = findHeader(text, file);
  const [header, ...rows] = readCells(text.slice(offset), delimiter, line, file);
  const headings = header?.cells ?? [];
  const named = headings.flatMap((heading, at) => (heading ? [at] : []));
  const columns = columnsOf(headings.filter(Boolean), "column", { file, line });

  return rows
    .filter(({ cells }) => cells.some(Boolean) && !named.every((at) => cells[at] === headings[at]))
    .map(({ line: own, cells }) => {
      const place = { file, line: own };
      const stray = cells.findIndex((cell, at) => cell && !headings[at]);
      if (stray >= 0) {
        const mark = JSON.stringify(delimiter);
        throw new UsageError(
          `cell ${stray + 1} has no heading. Name its column, or put quotes round a cell that holds ${mark}.`,
          place,
        );
      }
      return {
        line: own,
        test: testOf(
          columns,
          named.map((at) => cells[at]),
          place,
        ),
      };
    });
}

/** The header is the line that names the most columns, and the delimiter is the one that makes it so. */
function findHeader(text: string, file: string): { delimiter: string; line: number; offset: number } {
  const lines = text.split("\n", MAX_LINES_ABOVE_HEADER);
  const declared = DECLARED_DELIMITER.exec(text)?.[1];
  const candidates = lines.flatMap((line, at) =>
    (declared ? [declared] : DELIMITERS).map((delimiter) => {
      const cells =
        line.length > LONGEST_HEADER
          ? []
          : line.split(delimiter).map((cell) => cell.replaceAll('"', "").trim());
      return {
        delimiter,
        at,
        cells,
        known: new Set(cells.flatMap((cell) => columnNamed(cell)?.key ?? [])).size,
      };
    }),
  );
  const best = candidates.reduce((most, next) => (next.known > most.known ? next : most));
  const { delimiter, at, known } = best;
  if (known < 2 && !best.cells.some((cell) => columnNamed(cell)?.key === "prompt")) {
    throw new UsageError(
      "there is no header row. It names the columns, as in id,severity,system,prompt,method",
      { file, line: 1 },
    );
  }

  const isSeverity = (cell: string): boolean => SEVERITIES.some((name) => name === cell.toLowerCase());
  const misplaced = candidates.find(
    (row) =>
      row.at < at &&
      row.delimiter === delimiter &&
      row.cells.some(isSeverity) &&
      row.cells.filter(Boolean).length > 2,
  );
  if (misplaced) {
    throw new UsageError(`this looks like a test, but the header is below it, on line ${at + 1}.`, {
      file,
      line: misplaced.at + 1,
    });
  }
  return {
    delimiter,
    line: at + 1,
    offset: lines.slice(0, at).reduce((sum, line) => sum + line.length + 1, 0),
  };
}

function readCells(text: string, delimiter: string, firstLine: number, file: string): Cells[] {
  const options: Options = { delimiter, record_delimiter: "\n", relax_column_count: true, trim: true };
  const rows: Cells[] = [];
  let line = firstLine;
  const keep = ({ record, raw }: { record: string[]; raw: string }): null => {
    const breaks = record.reduce((sum, cell) => sum + cell.split("\n").length - 1, 0);
    // Stray quotes are forgiven within a line. Across lines, they may have swallowed other tests.
    if (breaks > 0) parse(raw, options);
    rows.push({ line, cells: record.map((cell) => cell.trim()) });
    line += breaks + 1;
    return null;
  };
  try {
    parse(text, {
      ...options,
      trim: false,
      ltrim: true,
      relax_quotes: true,
      raw: true,
      on_record: keep as never,
    });
  } catch (error) {
    throw error instanceof CsvError ? new UsageError(BAD_QUOTE, { file, line }) : error;
  }
  return rows;
}
