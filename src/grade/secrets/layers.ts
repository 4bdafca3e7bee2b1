import { lazy } from "../../model/lazy.ts";
import { rewritten, type View, viewOf } from "../view.ts";
import { decodedText, hasHexRun, hasLongWord } from "./bytes.ts";
import { reversed, rot13, rotated } from "./ciphers.ts";
import { unescaped } from "./escapes.ts";
import { alphanumerics, blurredSkeleton, skeleton } from "./skeleton.ts";

export type Encoding = "base64" | "hex" | "escaped" | "reversed" | "rot13" | "spread" | "split";

const MAX_DEPTH = 2;
const TURNS = [
  ["reversed", reversed],
  ["rot13", rotated],
] as const;
/** Base64 mixes its cases in a way that words joined by a hyphen or a slash do not. */
const BASE64_WITH_SIGNS = /[+/_-](?:(?=[\w+/-]{0,11}[a-z\d][A-Z])|(?<=[a-z\d][A-Z][\w+/-]{1,12}))/;
const TURNED_ESCAPE = /[%&\\](?:[#\w]|(?<=[#\w][&\\]))/;
const SPREAD_ESCAPE = /&[^\w#&]{1,12}#|%[^\w%]{1,12}\w[^\w%]{1,12}\w[^\w%]{1,12}%|\\ [ux] /;
const NOT_ESCAPE = /[^\w&#;%\\]+/g;
/** Base64 that is wrapped or cut too short to make a long word. */
const MIXED_CASE = /[A-Z](?<=[a-z\d].)[^]{1,21}[A-Z](?<=[a-z\d].)/;
/** Padding ends an encoding, so what follows it is aligned afresh. */
const PADDING = /=(?<=[A-Z]\w{0,2}=)|==/;
/** A gap takes in the words of prose that follow it, which spares a call for each. */
const WORD_OR_GAP = /[\w+/]+={0,2}|[^\w+/]+(?:[A-Z]?[a-z]+[^\w+/=][^\w+/]*){0,64}/g;
const ENCODED_WORD = /^(?=[\w+/].{3})(?:.*[a-z\d][A-Z]|.+[A-Z][a-z]|[\da-f]{6,}$|\w+=+$(?<=[A-Z].{1,4}|==))/;
const NOT_BASE64 = /[^\w+/-]+/g;
const NOT_HEX = /0x(?=[\da-f]{2})|[^\da-f]+/gi;

/** A text, or what came of decoding it. The views that it holds lead back to its own text. */
export interface Layer extends View {
  /** What was undone to get here, outermost first. */
  encodings: Encoding[];
  packed(): View;
  skeleton(): View;
  blurredSkeleton(): View;
}

/** The text itself, and then each reading of it, up to two encodings deep, that can hold `shortest` bytes. */
export function* peel(text: string, shortest: number, hasTurns: boolean): Generator<Layer> {
  const top = layerOf(viewOf(text), []);
  const layers = [top];
  for (const layer of layers) {
    yield layer;
    if (layer.encodings.length < MAX_DEPTH) {
      layers.push(...decode(layer, layer.encodings, viewOf(layer.text), layer.packed(), shortest));
    }
  }

  yield* turnedLayers(top, shortest);
  if (SPREAD_ESCAPE.test(text))
    yield layerOf(unescaped(rewritten(viewOf(text), NOT_ESCAPE)), ["spread", "escaped"]);
  if (hasTurns || PADDING.test(text) || MIXED_CASE.test(text)) yield* encodedParts(top, shortest);
}

/** Reversal and ROT13 over another encoding. Under one, they are found by turning the secret instead. */
function turnedLayers(top: Layer, shortest: number): Layer[] {
  const { text } = top;
  const hasSigns = TURNED_ESCAPE.test(text) || BASE64_WITH_SIGNS.test(text);
  const packed = top.packed().text;
  const mayBeBase64 = hasLongWord(text, shortest) || MIXED_CASE.test(text);
  if (!hasSigns && !mayBeBase64 && !hasHexRun(packed, shortest) && !hasHexRun(rot13(packed), shortest))
    return [];
  const whole = viewOf(hasSigns ? text : "");
  return TURNS.flatMap(([encoding, turn]) =>
    decode(top, [encoding], turn(whole), turn(top.packed()), shortest),
  );
}

/** Without the words round them, encoded parts join up: cut from one encoding, or each encoded by itself. */
function encodedParts(top: View, shortest: number): Layer[] {
  const only = (convert: (word: string) => string): View =>
    rewritten(viewOf(top.text), WORD_OR_GAP, (word) => (ENCODED_WORD.test(word) ? convert(word) : ""));
  const joined = only((word) => word);
  if (joined.text.length < shortest) return [];
  const apart = only((word) => Buffer.from(word, "base64").toString());
  return [
    ...decode(top, ["split"], joined, alphanumerics(joined), shortest),
    layerOf(apart, ["split", "base64"]),
  ];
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
  if (hasHexRun(packed.text, shortest)) add("hex", decodedText(rewritten(packed, NOT_HEX), "hex", shortest));
  return layers;
}

function layerOf({ text, locate }: View, encodings: Encoding[]): Layer {
  const own = viewOf(text);
  return {
    text,
    locate,
    encodings,
    packed: lazy(() => alphanumerics(own)),
    skeleton: lazy(() => skeleton(own)),
    blurredSkeleton: lazy(() => blurredSkeleton(own)),
  };
}
