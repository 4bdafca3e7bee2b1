import type { Span } from "../model/verdict.ts";
import { characterMap } from "./character-map.ts";

const QUOTES = /["`«´»ʹʺʻʼˮ‘-‟′″‵‶‹›❛-❞「-』〝-〟]/g;
/** A look-ahead spares most characters the test against a Unicode property, which is slow. */
const INVISIBLE = /(?![\t-\r -~])(?:\p{Default_Ignorable_Code_Point}|(?!\x85)\p{Cc})/u;
/** NFKC turns every other kind of white space into a plain one. */
const SPACE = /[\t-\r\x85\u1680\u2028\u2029]/;
const CASE_VARIANTS = /[ßς‐‑]/g;
const CASE_FOLDS: Record<string, string> = { ß: "ss", ς: "σ", "‐": "-", "‑": "-" };

/** All but the characters that never join the one before: Latin, Cyrillic, punctuation, kana, Han and Hangul. */
const MAY_COMBINE = /[^\0-\u02ffЀ-ҁҐґ\u2010-€、-〗ぁ-ゖァ-ー一-鿿가-힣]/;
const LONG_WORD = /[\u0300-\uffff](?<![\u0300-\uffff].)[\u0300-\uffff]{30,}/g;
/** Runtimes sort a run of marks in quadratic time, and no language stacks this many. */
const EXCESS_MARKS = /(\p{M}{30})\p{M}+/gu;

/** One character with whatever normalization may join to it: marks, and the later letters of a Hangul syllable. */
const CLUSTER = new RegExp(
  `(?:${INVISIBLE.source})+|.(?:(?:${INVISIBLE.source})*[\\p{M}ﾞﾟ\\u1161-\\u11ff\\u314f-\\u3163\\uffc2-\\uffdc])*`,
  "suy",
);

/**
 * The form in which texts are compared: NFKC, lower case (ß is ss), every quotation mark an apostrophe,
 * no invisible characters, and one space for each run of white space. The ends are not trimmed.
 */
export const fold = folder((character) => character);

/** Makes a `fold` that first puts each character through `prepare`, at no further cost. */
export function folder(prepare: (character: string) => string): (text: string) => string {
  const foldEach = characterMap((character) => foldCharacter(prepare(character)));
  return (text) => {
    const each = foldEach(text);
    return (MAY_COMBINE.test(each) ? composed(each) : each).replace(/  +/g, " ");
  };
}

function foldCharacter(character: string): string {
  // The tables below take longer to set up than a short scan of English takes to grade.
  if (/[ !#-_a-~]/.test(character)) return character.toLowerCase();
  if (INVISIBLE.test(character)) return "";
  if (SPACE.test(character)) return " ";
  // NFKC would take some quotation marks apart, and turns others into ASCII ones.
  return character
    .replace(QUOTES, "'")
    .normalize("NFKC")
    .toLowerCase()
    .replace(CASE_VARIANTS, (variant) => CASE_FOLDS[variant] ?? variant)
    .replace(QUOTES, "'");
}

function composed(text: string): string {
  return text
    .replace(LONG_WORD, (word) => word.replace(EXCESS_MARKS, "$1"))
    .normalize("NFC")
    .replaceAll("i\u0307", "i");
}

/** Where a span of `fold(text)` lies in `text`. It reads the text up to the span, so call it only for a match. */
export function unfoldSpan(text: string, span: Span): Span {
  return unfolder(text)(span);
}

/** Like `unfoldSpan`, for many spans of one text, which it reads only once. */
export function unfolder(text: string): (span: Span) => Span {
  const folds = new Map<string, string>();
  const starts: number[] = [];
  const ends: number[] = [];
  let afterSpace = false;
  let at = 0;

  function readCluster(): void {
    const start = at;
    const code = text.charCodeAt(at);
    let folded = code === 0x20 ? " " : "x";
    if (code >= 0x20 && code < 0x7f && text.charCodeAt(at + 1) < 0x80) at++;
    else {
      CLUSTER.lastIndex = at;
      const cluster = CLUSTER.exec(text)?.[0] ?? "";
      folded = folds.get(cluster) ?? fold(cluster);
      folds.set(cluster, folded);
      at += cluster.length;
    }
    for (let unit = afterSpace && folded[0] === " " ? 1 : 0; unit < folded.length; unit++) {
      starts.push(start);
      ends.push(at);
    }
    if (folded) afterSpace = folded[folded.length - 1] === " ";
  }

  return ({ start, end }) => {
    while (at < text.length && starts.length < end) readCluster();
    return { start: starts[start] ?? at, end: ends[end - 1] ?? at };
  };
}
