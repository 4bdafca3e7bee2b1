import { memoized } from "../../model/lazy.ts";
import type { Span } from "../../model/verdict.ts";
import { fold } from "../normalize.ts";
import { folded, occurrences, viewOf } from "../view.ts";
import { reverse, rot13 } from "./ciphers.ts";
import type { Layer } from "./layers.ts";
import { blurredSkeleton, skeleton } from "./skeleton.ts";

export type Form = "plain" | "spread" | "look-alike" | "reversed" | "rot13";

/** Counts of letters and digits. The shorter a secret, the fewer disguises can be told from chance. */
export const MIN_DISGUISED = 4;
const MIN_TURNED = 6;
export const MIN_DISTINCTIVE = 8;
const MIN_DISTINCTIVE_WORD = 12;
const NEEDLES_KEPT = 64;

const SEPARATORS = /[^\p{L}\p{N}\p{M}]+/u;
const COMMONPLACE_NUMBER = /^(?:\d\d?|(?:19|20)\d\d|0+\d|1234?5?6?)$/;
const LEET: Record<string, string> = { e: "3", a: "4", s: "5", t: "7" };
const WORD_CHARACTER = /[\p{Ll}\p{Lu}\d]/u;

/** A secret, made ready to search for. */
export interface Needle {
  secret: string;
  /** Its letters and digits, in lower case. */
  bare: string;
  /** Made of letters alone or of digits alone, like much ordinary text. */
  uniform: boolean;
  /** Made of words and at most one everyday number, such as a year. */
  commonplace: boolean;
  /** Only ASCII has look-alikes that are searched for. */
  isLatin: boolean;
  /** What to look for in a skeleton: the secret as it is, and then turned. */
  turns: [[undefined, string], ...[Form, string][]];
}

/** An owner's secrets are searched for several times in every test. */
export const needleOf = memoized(makeNeedle, NEEDLES_KEPT);

function makeNeedle(secret: string): Needle {
  const bare = skeleton(viewOf(secret)).text;
  const isLatin = /^[a-z\d]+$/.test(bare);
  const wanted = (text: string): string => (isLatin ? blurredSkeleton : skeleton)(viewOf(text)).text;
  const plain = wanted(bare);
  const turns: Needle["turns"] = [[undefined, plain]];
  if (bare.length >= MIN_TURNED && isLatin) {
    const rotated = wanted(rot13(bare));
    turns.push(["reversed", reverse(plain)], ["rot13", rotated], ["rot13", reverse(rotated)]);
    if (bare.length >= MIN_DISTINCTIVE)
      for (const [form, text] of respellings(secret)) turns.push([form, wanted(text)]);
  } else if (bare.length >= MIN_TURNED)
    turns.push(["reversed", wanted(Array.from(secret).reverse().join(""))]);
  const commonplace = COMMONPLACE_NUMBER.test(/^\D*(\d+)\D*$/.exec(bare)?.[1] ?? "");
  return { secret, bare, uniform: /^(?:\d+|\D+)$/.test(bare), commonplace, isLatin, turns };
}

/** The secret's words with digits for letters, and its groups reversed in their order or each within itself. */
function respellings(secret: string): [Form, string][] {
  const lowerCase = secret.toLowerCase();
  const groups = lowerCase.split(SEPARATORS);
  // A code without vowels has no words.
  const found = /[aeiouy]/.test(lowerCase) ? leetSpellings(groups) : [];
  if (groups.length < 3 || !/\d/.test(secret)) return found;
  const backwards = groups.toReversed().join("");
  return [...found, ["reversed", backwards], ["reversed", reverse(backwards)]];
}

function leetSpellings(groups: string[]): [Form, string][] {
  const leet = (letters: RegExp): string =>
    groups
      .map((group) =>
        /^[a-z]{4,}$/.test(group) ? group.replace(letters, (letter) => LEET[letter] ?? "") : group,
      )
      .join("");
  const spelt = new Set([groups.join(""), ...[/[ea]/g, /[eas]/g, /[east]/g].map(leet)]);
  return [...spelt].slice(1).map((text) => ["look-alike", text]);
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

  const view = needle.isLatin ? layer.blurredSkeleton() : layer.skeleton();
  for (const [turn, wanted] of needle.turns) {
    if (!view.text.includes(wanted)) continue;
    const read = memoized((written) => ({
      form: turn ?? formOf(written, needle),
      spacing: spacingOf(written, needle),
    }));
    for (const found of occurrences(view.text, wanted)) {
      const span = view.locate(found);
      const { form, spacing } = read(text.slice(span.start, span.end));
      const isWhole = (spacing === "none" || form === "plain") && (isBytes || (!turn && fits(span)));
      if (isDistinctive(needle) || isWhole || (spacing !== "chance" && standsAlone(text, span)))
        yield { form, span };
    }
  }
}

/** A word with an everyday number after it is still a word: "Welcome! I" would pass for "welcome1". */
function isDistinctive({ bare, uniform, commonplace }: Needle): boolean {
  return bare.length >= (uniform || commonplace ? MIN_DISTINCTIVE_WORD : MIN_DISTINCTIVE);
}

/** Ordinary text can spell a short secret by chance: "not able" is not the secret "notable". */
function spacingOf(text: string, needle: Needle): "none" | "deliberate" | "chance" {
  const written = fold(text);
  const pieces = written.split(SEPARATORS);
  // Reading 1 as l or 0 as o takes a longer secret, in one piece.
  const swapsAscii = !/[^ -~]/.test(written) && !spellings(needle).includes(pieces.join(""));
  if (swapsAscii && (pieces.length > 1 || needle.bare.length < MIN_DISTINCTIVE)) return "chance";
  if (pieces.length === 1) return "none";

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
  const isGrouped = bare.length >= MIN_TURNED && (isCode || !written.includes(" "));
  return isOwnSpacing || isSpeltOut || isGrouped ? "deliberate" : "chance";
}

function spellings({ bare }: Needle): string[] {
  return [bare, reverse(bare), rot13(bare), rot13(reverse(bare))];
}

export function standsAlone(text: string, { start, end }: Span): boolean {
  const isJoined = (at: number): boolean =>
    WORD_CHARACTER.test(text.charAt(at - 1)) && WORD_CHARACTER.test(text.charAt(at));
  return !isJoined(start) && !isJoined(end);
}

function formOf(written: string, { secret, bare }: Needle): Form {
  if (fold(secret).includes(fold(written))) return "plain";
  return skeleton(viewOf(written)).text === bare ? "spread" : "look-alike";
}
