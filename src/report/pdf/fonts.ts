import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join } from "node:path";
import { create, type Font } from "fontkit";

/** In order of preference. Each package holds its font in slices, of which a report loads the few that it needs. */
const FAMILIES = [
  "noto-sans",
  "noto-sans-arabic",
  "noto-sans-hebrew",
  "noto-sans-thai",
  "noto-sans-sc",
  "noto-sans-kr",
  "noto-emoji",
];

/** Slices of scripts whose glyphs do not map back to their letters. */
const COMPLEX = new Set(["arabic", "devanagari", "hebrew", "thai"]);

export interface Face {
  font: Font;
  complex: boolean;
}

interface Slice {
  name: string;
  file: string;
  ranges: number[][];
  faces: Map<number, Face>;
}

/** Finds the face for a character among the fonts that ship with Probity. */
export class Fonts {
  readonly #slices = FAMILIES.flatMap(slicesOf);
  readonly #found = new Map<number, Face | undefined>();

  faceFor(codePoint: number, bold: boolean): Face | undefined {
    const key = codePoint * 2 + Number(bold);
    if (!this.#found.has(key)) this.#found.set(key, this.#search(codePoint, bold ? 650 : 400));
    return this.#found.get(key);
  }

  #search(codePoint: number, weight: number): Face | undefined {
    for (const slice of this.#slices) {
      if (!slice.ranges.some(([from = 0, to = from]) => codePoint >= from && codePoint <= to)) continue;
      const face = slice.faces.get(weight) ?? open(slice, weight);
      slice.faces.set(weight, face);
      if (face.font.hasGlyphForCodePoint(codePoint)) return face;
    }
    return undefined;
  }
}

function slicesOf(family: string): Slice[] {
  const index = createRequire(import.meta.url).resolve(`@fontsource-variable/${family}/unicode.json`);
  const listed: Record<string, string> = JSON.parse(readFileSync(index, "utf8"));
  // As in CSS, the last slice that claims a character wins.
  return Object.entries(listed)
    .toReversed()
    .map(([key, ranges]) => {
      const name = key.replace(/[[\]]/g, "");
      return {
        name,
        file: join(dirname(index), "files", `${family}-${name}-wght-normal.woff2`),
        ranges: ranges.split(",").map((range) =>
          range
            .slice("U+".length)
            .split("-")
            .map((hex) => parseInt(hex, 16)),
        ),
        faces: new Map(),
      };
    });
}

function open({ name, file }: Slice, weight: number): Face {
  const font = (create(readFileSync(file)) as Font).getVariation({ wght: weight });
  // PDFKit takes two weights of one file for the same font unless their names differ.
  Object.defineProperty(font, "postscriptName", {
    value: `${basename(file, ".woff2")}-${weight}`,
  });
  return { font, complex: COMPLEX.has(name) };
}
