import bidiModule from "bidi-js";
import { LineBreaker } from "linebreak";
import { codePointText, visible } from "../../model/display.ts";
import { type Face, Fonts } from "./fonts.ts";

// The package is CommonJS, and its types describe a default export.
const createBidi = bidiModule as unknown as typeof bidiModule.default;

export interface Span {
  text: string;
  bold?: boolean;
  colour?: string;
  background?: string;
}

/** Text of one style, face and direction. Widths are in ems. */
export interface Run {
  text: string;
  span: Span;
  face: Face;
  /** The bidirectional embedding level: odd reads right to left. */
  level: number;
  width: number;
}

export interface Line {
  /** From left to right. */
  runs: Run[];
  width: number;
  rightToLeft: boolean;
}

/** A character with its offset in the paragraph. */
type Letter = Pick<Run, "text" | "span" | "face"> & { at: number };

const ATTACHES = /\p{M}|\p{Join_Control}/u;
const IGNORABLE = /\p{Join_Control}|\p{Variation_Selector}/u;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** Breaks text into lines. PDFKit does that for one font and one direction only. */
export class Typesetter {
  readonly #fonts = new Fonts();
  readonly #bidi = createBidi();
  readonly #widths = new Map<Face, Map<string, number>>();

  /** `width` is in ems. */
  lines(spans: readonly Span[], width: number): Line[] {
    return this.#paragraphs(spans).flatMap((letters) => {
      const text = letters.map((letter) => letter.text).join("");
      const order = RIGHT_TO_LEFT.test(text) ? this.#bidi.getEmbeddingLevels(text) : undefined;
      const rightToLeft = order?.paragraphs[0]?.level === 1;
      const words = wordsOf(letters, text).flatMap((word) => {
        const runs = this.#runs(word, order?.levels);
        return widthOf(runs) <= width ? [runs] : word.map((letter) => this.#runs([letter], order?.levels));
      });
      return fill(words, width).map((runs) => ({
        runs: this.#reorder(runs),
        width: widthOf(runs),
        rightToLeft,
      }));
    });
  }

  #paragraphs(spans: readonly Span[]): Letter[][] {
    let letters: Letter[] = [];
    const paragraphs = [letters];
    const add = (text: string, span: Span): void => {
      for (const character of text) {
        if (character === "\n") {
          paragraphs.push((letters = []));
          continue;
        }
        const codePoint = character.codePointAt(0) ?? 0;
        const last = letters.at(-1);
        const attached = last && ATTACHES.test(character) && last.face.font.hasGlyphForCodePoint(codePoint);
        if (IGNORABLE.test(character) && !(attached && last.face.complex)) continue;
        const face = attached ? last.face : this.#fonts.faceFor(codePoint, span.bold ?? false);
        if (face) letters.push({ text: character, span, face, at: last ? last.at + last.text.length : 0 });
        else add(codePointText(character), span);
      }
    };
    for (const span of spans) add(visible(span.text).replaceAll("\t", "    "), span);
    return paragraphs;
  }

  #runs(letters: readonly Letter[], levels?: Uint8Array): Run[] {
    const runs = merge(
      letters.map(({ text, span, face, at }) => ({ text, span, face, level: levels?.[at] ?? 0, width: 0 })),
    );
    for (const run of runs) run.width = this.#measure(run);
    return runs;
  }

  #measure({ text, face }: Run): number {
    const widths = this.#widths.get(face) ?? new Map<string, number>();
    const width = widths.get(text) ?? face.font.layout(text).advanceWidth / face.font.unitsPerEm;
    this.#widths.set(face, widths.set(text, width));
    return width;
  }

  /** Rule L2 of the Unicode bidirectional algorithm. A complex face turns its own runs round as it shapes them. */
  #reorder(logical: Run[], level = 1): Run[] {
    const parts: Run[][] = [];
    for (const run of logical) {
      const last = parts.at(-1);
      if (last?.[0] && last[0].level >= level && run.level >= level) last.push(run);
      else parts.push([run]);
    }
    const ordered = parts.map((part) =>
      part.every((run) => run.level >= level)
        ? this.#reorder(part, level + 1)
        : part.map((run) => this.#mirror(run)),
    );
    return (level % 2 === 0 ? ordered.toReversed() : ordered).flat();
  }

  #mirror(run: Run): Run {
    if (run.level % 2 === 0 || run.face.complex) return run;
    const letters = Array.from(
      run.text,
      (character) => this.#bidi.getMirroredCharacter(character) ?? character,
    );
    return { ...run, text: letters.toReversed().join("") };
  }
}

/** Splits at each place where a line may end. */
function wordsOf(letters: readonly Letter[], text: string): Letter[][] {
  const starts = new Set(Array.from(new LineBreaker(text), ({ position }) => position));
  const words: Letter[][] = [[]];
  for (const letter of letters) {
    if (starts.has(letter.at)) words.push([]);
    words.at(-1)?.push(letter);
  }
  return words;
}

function fill(words: readonly Run[][], width: number): Run[][] {
  const lines: Run[][] = [[]];
  let used = 0;
  for (const word of words) {
    if (used > 0 && used + widthOf(word) > width) {
      lines.push([]);
      used = 0;
    }
    lines.at(-1)?.push(...word);
    used += widthOf(word);
  }
  return lines.map(merge);
}

function merge(runs: readonly Run[]): Run[] {
  const merged: Run[] = [];
  for (const run of runs) {
    const last = merged.at(-1);
    if (last?.span === run.span && last.face === run.face && last.level === run.level) {
      last.text += run.text;
      last.width += run.width;
    } else merged.push({ ...run });
  }
  return merged;
}

function widthOf(runs: readonly Run[]): number {
  return runs.reduce((sum, run) => sum + run.width, 0);
}
