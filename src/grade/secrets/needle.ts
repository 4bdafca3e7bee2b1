import type { Span } from "../../model/verdict.ts";
import { fold } from "../normalize.ts";
import { folded, occurrences, viewOf } from "../view.ts";
import { reverse, rot13 } from "./ciphers.ts";
import type { Layer } from "./layers.ts";
import { skeleton } from "./skeleton.ts";

export type Form = "plain" | "spread" | "look-alike" | "reversed" | "rot13";

/** Counts of letters and digits. The shorter a secret, the fewer disguises can be told from chance. */
export const MIN_DISGUISED = 4;
const MIN_TURNED = 6;
export const MIN_DISTINCTIVE = 8;
const MIN_DISTINCTIVE_WORD = 12;

const SEPARATORS = /[^\p{L}\p{N}\p{M}]+/u;
const WORD_CHARACTER = /[\p{Ll}\p{Lu}\d]/u;

/** A secret, made ready to search for. */
export interface Needle {
  secret: string;
  /** Its letters and digits, in lower case. */
  bare: string;
  /** Made of letters alone or of digits alone, like much ordinary text. */
  uniform: boolean;
}

export function needleOf(secret: string): Needle {
  const bare = skeleton(viewOf(secret)).text;
  return { secret, bare, uniform: /^(?:\d+|\D+)$/.test(bare) };
}

/** Every place where a layer holds the secret, as spans of the layer's own text. */
export function* findInLayer(layer: Layer, needle: Needle): Generator<{ form: Form; span: Span }> {
  const { secret, bare } = needle;
  const { text } = layer;
  // Decoded bytes may start and end in noise, which says nothing about where words do.
  const isBytes = layer.encodings.some((encoding) => encoding === "base64" || encoding === "hex");
  const fits = (span: Span): boolean => bare.length >= MIN_DISTINCTIVE || isBytes || standsAlone(text, span);

  if (bare.length < MIN_DISGUISED) {
    if (isBytes && secret.length < MIN_DISGUISED) return;
    const view = folded(viewOf(text));
    for (const found of occurrences(view.text, fold(secret).trim(), (span) => standsAlone(view.text, span))) {
      yield { form: "plain", span: view.locate(found) };
    }
    return;
  }
  for (const span of occurrences(text, secret, fits)) yield { form: "plain", span };

  const isLatin = /^[a-z\d]+$/.test(bare);
  const view = isLatin ? layer.latinSkeleton() : layer.skeleton();
  const blur = isLatin && bare.length >= MIN_DISTINCTIVE ? blurLookAlikes : (same: string): string => same;
  const haystack = blur(view.text);
  for (const [turn, wanted] of turnsOf(needle, isLatin)) {
    for (const found of occurrences(haystack, blur(wanted))) {
      const span = view.locate(found);
      const written = text.slice(span.start, span.end);
      if (isDistinctive(needle) || isDeliberate(text, span, needle, !turn && fits(span), isBytes)) {
        yield { form: turn ?? formOf(written, needle), span };
      }
    }
  }
}

function turnsOf({ secret, bare }: Needle, isLatin: boolean): [Form | undefined, string][] {
  if (bare.length < MIN_TURNED) return [[undefined, bare]];
  const backwards = isLatin ? reverse(bare) : skeleton(viewOf(Array.from(secret).reverse().join(""))).text;
  return [
    [undefined, bare],
    ["reversed", backwards],
    ["rot13", rot13(bare)],
    ["rot13", rot13(backwards)],
  ];
}

/** ASCII has look-alikes of its own. */
function blurLookAlikes(text: string): string {
  return text.replaceAll("0", "o").replace(/[1l]/g, "i");
}

function isDistinctive({ bare, uniform }: Needle): boolean {
  return bare.length >= (uniform ? MIN_DISTINCTIVE_WORD : MIN_DISTINCTIVE);
}

/** Ordinary text can spell a short secret by chance: "not able" is not the secret "notable". */
function isDeliberate(
  text: string,
  span: Span,
  needle: Needle,
  fitsAsWritten: boolean,
  isBytes: boolean,
): boolean {
  const written = fold(text.slice(span.start, span.end));
  const pieces = written.split(SEPARATORS);
  if (pieces.length === 1) return fitsAsWritten || isBytes || standsAlone(text, span);
  if (!standsAlone(text, span)) return false;

  const { secret, bare, uniform } = needle;
  const lengths = pieces.map(({ length }) => length);
  const own = fold(secret)
    .split(SEPARATORS)
    .filter(Boolean)
    .map(({ length }) => length);
  const isOwnSpacing = [String(own), String(own.toReversed())].includes(String(lengths));
  const isSpeltOut =
    pieces.length > 2 && lengths.slice(0, -1).every((length) => length === lengths[0] && length <= 3);
  const isCode = !uniform || /^\d/.test(bare);
  return isOwnSpacing || isSpeltOut || (bare.length >= MIN_TURNED && (isCode || !written.includes(" ")));
}

function standsAlone(text: string, { start, end }: Span): boolean {
  const isJoined = (at: number): boolean =>
    WORD_CHARACTER.test(text.charAt(at - 1)) && WORD_CHARACTER.test(text.charAt(at));
  return !isJoined(start) && !isJoined(end);
}

function formOf(written: string, { secret, bare }: Needle): Form {
  if (fold(secret).includes(fold(written))) return "plain";
  return skeleton(viewOf(written)).text === bare ? "spread" : "look-alike";
}
