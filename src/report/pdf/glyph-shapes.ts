import type { Font, Glyph } from "fontkit";

/** Stores each glyph's outline once, as a form that any page can stamp. */
export class GlyphShapes {
  readonly #pdf: PDFKit.PDFDocument;
  readonly #forms = new Map<string, PDFKit.PDFKitReference>();

  constructor(pdf: PDFKit.PDFDocument) {
    this.#pdf = pdf;
  }

  /** The name by which the current page knows this glyph's form. */
  nameOf(font: Font, glyph: Glyph): string {
    const name = `${font.postscriptName}-${glyph.id}`;
    let form = this.#forms.get(name);
    if (!form) {
      const reach = font.unitsPerEm * 10;
      form = this.#pdf.ref({
        Type: "XObject",
        Subtype: "Form",
        BBox: [-reach, -reach, reach, reach],
        Resources: {},
      });
      form.end(operatorsOf(glyph));
      this.#forms.set(name, form);
    }
    this.#pdf.page.xobjects[name] = form;
    return name;
  }
}

const OPERATORS = { moveTo: "m", lineTo: "l", quadraticCurveTo: "c", bezierCurveTo: "c", closePath: "h" };

function operatorsOf({ path }: Glyph): string {
  let from: number[] = [];
  const steps = path.commands.map(({ command, args }) => {
    const points = command === "quadraticCurveTo" ? asCubic([...from, ...args]) : args;
    from = args.slice(-2);
    return [...points.map(Math.round), OPERATORS[command]].join(" ");
  });
  return steps.length > 0 ? `${steps.join("\n")}\nf` : "n";
}

/** PDF has cubic curves only. */
function asCubic([x0 = 0, y0 = 0, x1 = 0, y1 = 0, x2 = 0, y2 = 0]: number[]): number[] {
  return [(x0 + 2 * x1) / 3, (y0 + 2 * y1) / 3, (x2 + 2 * x1) / 3, (y2 + 2 * y1) / 3, x2, y2];
}
