import { lazy } from "../lazy.ts";
import { rewritten, type View, viewOf } from "../view.ts";
import { decodedText } from "./bytes.ts";
import { reversed, rotated } from "./ciphers.ts";
import { unescaped } from "./escapes.ts";
import { alphanumerics, latinSkeleton, lowerCase, skeleton } from "./skeleton.ts";

export type Encoding = "base64" | "hex" | "escaped" | "reversed" | "rot13";

const MAX_DEPTH = 2;
const TURNS = [
  ["reversed", reversed],
  ["rot13", rotated],
] as const;
const BEYOND_ASCII_LETTERS = /[^\0-\x7f\p{P}\p{Z}]/u;
const BASE64_WITH_SIGNS = /[+/_-](?=[\w+/-]{0,11}[a-z\d][A-Z])|[+/_-](?<=[a-z\d][A-Z][\w+/-]{1,12})/;
const NOT_BASE64 = /[^\w+/-]+/g;
const HEX_RUN = /[\da-fx]{8}/i;
const NOT_HEX = /0x(?=[\da-f]{2})|[^\da-f]+/gi;

/** A text, or what came of decoding it. The views that it holds lead back to its own text. */
export interface Layer extends View {
  /** What was undone to get here, outermost first. */
  encodings: Encoding[];
  packed: View;
  skeleton(): View;
  latinSkeleton(): View;
}

/** The text itself, and then each reading of it, up to two encodings deep, that can hold `shortest` bytes. */
export function* peel(text: string, shortest: number): Generator<Layer> {
  const top = layerOf(viewOf(text), []);
  const layers = [top];
  for (const layer of layers) {
    yield layer;
    if (layer.encodings.length < MAX_DEPTH) {
      layers.push(...decode(layer, layer.encodings, viewOf(layer.text), layer.packed, shortest));
    }
  }

  // As the inner encoding these two are found by turning the secret instead, which costs far less.
  const needsSigns = /[%&\\]/.test(text) || BASE64_WITH_SIGNS.test(text);
  for (const [encoding, turn] of TURNS) {
    yield* decode(top, [encoding], needsSigns ? turn(viewOf(text)) : viewOf(""), turn(top.packed), shortest);
  }
}

function decode(parent: View, encodings: Encoding[], whole: View, packed: View, shortest: number): Layer[] {
  const layers: Layer[] = [];
  const add = (encoding: Encoding, views: View[]): void => {
    for (const view of views) {
      const located: View = { text: view.text, locate: (span) => parent.locate(view.locate(span)) };
      layers.push(layerOf(located, [...encodings, encoding]));
    }
  };

  const plain = unescaped(whole);
  if (plain !== whole) add("escaped", [plain]);
  // Base64 of ASCII letters and digits has no signs in it, so whatever wraps or spreads it can be dropped.
  add("base64", decodedText(packed, "base64", shortest));
  if (BASE64_WITH_SIGNS.test(whole.text))
    add("base64", decodedText(rewritten(whole, NOT_BASE64), "base64", shortest));
  if (HEX_RUN.test(packed.text)) add("hex", decodedText(rewritten(packed, NOT_HEX), "hex", shortest));
  return layers;
}

function layerOf(view: View, encodings: Encoding[]): Layer {
  const own = viewOf(view.text);
  const packed = alphanumerics(own);
  const ascii = BEYOND_ASCII_LETTERS.test(own.text) ? undefined : lowerCase(packed);
  return {
    ...view,
    encodings,
    packed,
    skeleton: lazy(() => ascii ?? skeleton(own)),
    latinSkeleton: lazy(() => ascii ?? latinSkeleton(own)),
  };
}
