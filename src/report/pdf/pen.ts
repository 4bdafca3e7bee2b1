import type { Font } from "fontkit";
import type { Face } from "./fonts.ts";
import { GlyphShapes } from "./glyph-shapes.ts";
import type { Line, Run } from "./typesetter.ts";

const INK = "#1b1f27";

const INVISIBLE_TEXT = "3 Tr";

/** Puts typeset lines on the page. */
export class Pen {
  readonly #pdf: PDFKit.PDFDocument;
  readonly #shapes: GlyphShapes;
  readonly #spellingFonts = new Map<Face, object>();

  constructor(pdf: PDFKit.PDFDocument) {
    this.#pdf = pdf;
    this.#shapes = new GlyphShapes(pdf);
  }

  write({ runs }: Line, left: number, baseline: number, size: number): void {
    let x = left;
    for (const run of runs) {
      const { background, colour = INK } = run.span;
      if (background) this.#pdf.rect(x, baseline - size, run.width * size, size * 1.35).fill(background);
      this.#pdf.fillColor(colour);
      if (run.face.complex) {
        this.#outline(run, x, baseline, size);
        this.#spell(run, x, baseline, size);
      } else this.#text(run.text, run.face.font, x, baseline, size);
      x += run.width * size;
    }
  }

  #text(text: string, font: object, x: number, baseline: number, size: number): void {
    // PDFKit takes a fontkit font as it is, though its types do not say so.
    this.#pdf
      .font(font as Buffer, size)
      .text(text, x, baseline, { lineBreak: false, baseline: "alphabetic" });
  }

  /** Shaped glyphs, drawn as shapes. As text they would be copied and searched as the wrong letters. */
  #outline({ text, face: { font }, level }: Run, x: number, baseline: number, size: number): void {
    const { glyphs, positions } = font.layout(text, [], undefined, undefined, level % 2 ? "rtl" : "ltr");
    const scale = size / font.unitsPerEm;
    this.#pdf.save().transform(scale, 0, 0, -scale, x, baseline);
    let advance = 0;
    for (const [index, { xAdvance, xOffset, yOffset }] of positions.entries()) {
      const glyph = glyphs[index];
      if (glyph)
        this.#pdf.addContent(
          `q 1 0 0 1 ${Math.round(advance + xOffset)} ${Math.round(yOffset)} cm /${this.#shapes.nameOf(font, glyph)} Do Q`,
        );
      advance += xAdvance;
    }
    this.#pdf.restore();
  }

  /** The letters themselves, invisible, stretched over their outlines from left to right as readers expect. */
  #spell({ text, face, level, width }: Run, x: number, baseline: number, size: number): void {
    const letters = Array.from(text);
    const font = this.#spellingFonts.get(face) ?? spellingFont(face.font);
    this.#spellingFonts.set(face, font);
    this.#pdf
      .save()
      .addContent(INVISIBLE_TEXT)
      .transform((Math.max(width, 0.1) * 2) / letters.length, 0, 0, 1, x, 0);
    this.#text((level % 2 ? letters.toReversed() : letters).join(""), font, 0, baseline, size);
    this.#pdf.restore();
  }
}

/** A font that shapes nothing: one glyph of half an em for each letter. */
function spellingFont(font: Font): object {
  const advanceWidth = font.unitsPerEm / 2;
  function layout(text: string): object {
    const glyphs = Array.from(text, (letter) => {
      const codePoint = letter.codePointAt(0) ?? 0;
      return { id: font.glyphForCodePoint(codePoint).id, codePoints: [codePoint], advanceWidth };
    });
    const positions = glyphs.map(() => ({ xAdvance: advanceWidth, yAdvance: 0, xOffset: 0, yOffset: 0 }));
    return { glyphs, positions, advanceWidth: glyphs.length * 500 };
  }
  return Object.create(font, { layout: { value: layout } });
}
