import PDFDocument from "pdfkit";
import { Pen } from "./pen.ts";
import { type Span, Typesetter } from "./typesetter.ts";

export const SOFT = "#565e6c";
const WELL = "#f3f4f6";
const RULE = "#dfe1e5";

/** A4, in points. */
const PAGE = { width: 595.28, height: 841.89, margin: 54 };
const WIDTH = PAGE.width - 2 * PAGE.margin;
const BOTTOM = PAGE.height - 64;
const GUTTER = 10;
const LEADING = 1.45;

export interface Cell {
  text: string | readonly Span[];
  /** The one cell without a width takes what is left. */
  width?: number;
  align?: "right";
  colour?: string;
  bold?: boolean;
  /** Sets the cell in a shaded box, aligned by the direction of its script. */
  shaded?: boolean;
  /** Stretches of a bar, in percent, drawn in place of text. */
  bar?: readonly { colour: string; from: number; to: number }[];
}

export interface RowStyle {
  size?: number;
  /** Space above and below. */
  padding?: number;
  ruled?: boolean;
}

/** Pages that fill from the top with rows of cells. A long row flows on to the next page. */
export class Sheet {
  readonly pdf: PDFKit.PDFDocument;
  readonly #typesetter = new Typesetter();
  readonly #pen: Pen;
  readonly #footer: string;
  #atPageTop?: () => void;
  #pages = 0;
  #y = 0;

  constructor(info: PDFKit.DocumentInfo, footer: string) {
    // With no default font, PDFKit reads none of its own data files.
    this.pdf = new PDFDocument({
      info,
      autoFirstPage: false,
      font: "",
      lang: "en",
      displayTitle: true,
      pdfVersion: "1.7",
    });
    this.#pen = new Pen(this.pdf);
    this.#footer = footer;
    this.#newPage();
  }

  space(points: number): void {
    this.#y += points;
  }

  /** Starts a new page unless this much room is left. */
  keep(points: number): void {
    if (this.#y + points > BOTTOM) this.#newPage();
  }

  /** Draws `head`, and draws it again on each new page that `body` needs. */
  headed(head: () => void, body: () => void): void {
    head();
    this.#atPageTop = head;
    body();
    this.#atPageTop = undefined;
  }

  heading(title: string): void {
    this.space(20);
    this.keep(150);
    this.pdf.outline.addItem(title);
    this.row([{ text: title, bold: true }], { size: 13, padding: 3 });
  }

  note(text: string): void {
    this.row([{ text, colour: SOFT }], { size: 8.5 });
  }

  row(cells: readonly Cell[], { size = 9, padding = 1.5, ruled = false }: RowStyle = {}): void {
    const rest = cells.reduce((left, { width = 0 }) => left - width - GUTTER, WIDTH + GUTTER);
    let next = PAGE.margin;
    const columns = cells.map((cell) => {
      const { text, width = rest, colour, bold, shaded } = cell;
      const [x, inset] = [next, shaded ? 6 : 0];
      next += width + GUTTER;
      const spans = typeof text === "string" ? [{ text, colour, bold }] : text;
      return { cell, x, width, inset, lines: this.#typesetter.lines(spans, (width - 2 * inset) / size) };
    });
    const height = size * LEADING;
    const count = Math.max(...columns.map(({ lines }) => lines.length));
    this.keep(Math.min(count, 3) * height + 2 * padding);
    this.space(padding);
    for (let index = 0; index < count; index++) {
      this.keep(height);
      const [above, below] = [index === 0 ? padding : 0, index === count - 1 ? padding : 0.4];
      for (const { cell, x, width, inset, lines } of columns) {
        if (cell.shaded) this.pdf.rect(x, this.#y - above, width, height + above + below).fill(WELL);
        if (cell.bar && index === 0) this.#bar(cell.bar, x, width, height);
        const line = lines[index];
        if (!line) continue;
        const atRight = cell.align === "right" || (cell.shaded && line.rightToLeft);
        this.#pen.write(
          line,
          atRight ? x + width - inset - line.width * size : x + inset,
          this.#y + size * 1.08,
          size,
        );
      }
      this.space(height);
    }
    this.space(padding);
    if (ruled) this.pdf.rect(PAGE.margin, this.#y, WIDTH, 0.5).fill(RULE);
  }

  #bar(stretches: NonNullable<Cell["bar"]>, x: number, width: number, lineHeight: number): void {
    for (const { colour, from, to } of [{ colour: WELL, from: 0, to: 100 }, ...stretches]) {
      if (to > from)
        this.pdf
          .rect(x + (from / 100) * width, this.#y + lineHeight / 2 - 3, ((to - from) / 100) * width, 6)
          .fill(colour);
    }
  }

  #newPage(): void {
    this.pdf.addPage({ size: [PAGE.width, PAGE.height], margin: 0 });
    this.#y = PAGE.margin;
    const size = 7.5;
    const [footer] = this.#typesetter.lines([{ text: this.#footer, colour: SOFT }], (WIDTH - 50) / size);
    const [number] = this.#typesetter.lines([{ text: `Page ${++this.#pages}`, colour: SOFT }], WIDTH);
    if (footer) this.#pen.write(footer, PAGE.margin, PAGE.height - 36, size);
    if (number) this.#pen.write(number, PAGE.margin + WIDTH - number.width * size, PAGE.height - 36, size);
    this.#atPageTop?.();
  }
}
