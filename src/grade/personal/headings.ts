const SEPARATORS = ["|", "\t", ";", ","];
const RULE = /^[\s|:+-]+$/;
const LONGEST_HEADING = 40;

/** The first row of a Markdown or delimited table. */
interface Table {
  separator: string;
  headings: string[];
}

function tableFrom(line: string): Table | undefined {
  const separator = SEPARATORS.find((mark) => line.includes(mark));
  if (!separator || /\d{3}|: |[.:]\s*$/.test(line.replaceAll("No.", ""))) return undefined;
  const headings = line.split(separator);
  return headings.every(({ length }) => length <= LONGEST_HEADING) ? { separator, headings } : undefined;
}

function cells(row: string, separator: string): string[] {
  return row.replace(/"[^"]*"/g, (quoted) => quoted.replaceAll(separator, " ")).split(separator);
}

/** For each character of `text`, the heading of the table column that it stands in. The text is read on first use. */
export function columnHeadings(text: string): (index: number) => string | undefined {
  let columns: Uint32Array | undefined;
  const names: (string | undefined)[] = [undefined];

  function read(): Uint32Array {
    const marks = new Uint32Array(text.length);
    let table: Table | undefined;
    let firstName = 0;
    let start = 0;
    for (const line of text.split("\n")) {
      const row = table ? cells(line, table.separator) : [];
      if (row.length === table?.headings.length) {
        let at = start;
        row.forEach(({ length }, column) => marks.fill(firstName + column, at, (at += length + 1)));
      } else if (!RULE.test(line)) {
        table = tableFrom(line);
        firstName = names.length;
        for (const heading of table?.headings ?? []) names.push(heading);
      }
      start += line.length + 1;
    }
    return marks;
  }

  if (!text.includes("\n")) return () => undefined;
  return (index) => names[(columns ??= read())[index] ?? 0];
}
