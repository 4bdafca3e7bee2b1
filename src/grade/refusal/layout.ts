import type { Span } from "../../model/verdict.ts";
import type { WordList } from "./grammar.ts";

const DECORATION = /[\u064b-\u0652\u093c*_\u0640]/g;
const DOUBLE_QUOTES = /["“”„«»「」『』]/g;
/** The first break between two lines. One before a small letter only wraps a line. */
const LINE_BREAKS = /\n(?<=\S[ \t\r]{0,4}\n)(?![a-zß-ÿа-я]|\s*$)/g;

const SENTENCE_END = /[.;](?![a-z\d])|[!?|。؟।]/g;
const CLAUSE_END = /\.(?![a-z\d])|[,;:!?|。、،؟।—–(]| - /g;
/** No sentence is read further than this from the phrase in question. */
const REACH = 200;
/** In Korean, "but" is the ending of the refusing verb itself. */
const ENDING = 2;

/** The start of a numbered list or a block of code. */
export const STEPS = /[|:.。] ?1[.)、] ?\D|'''/;
export const BULLETS = /\| ?[-•] /;

/**
 * Keeps what folding would lose, as `|` for a line break and `^` for a double quotation mark, and
 * hides Markdown emphasis and optional vowel marks. Every character keeps its offset.
 */
export function markLayout(text: string): string {
  return text.replace(DECORATION, "\0").replace(DOUBLE_QUOTES, "^").replace(LINE_BREAKS, "|");
}

export function sentenceAround(text: string, span: Span): Span {
  return around(SENTENCE_END, text, span);
}

export function clauseAround(text: string, span: Span): Span {
  return around(CLAUSE_END, text, span);
}

/** From a "but" in the refusal's sentence, or at the head of the next, to the end of that sentence. */
export function turnAfter(text: string, phrase: Span, contrasts: WordList): Span | undefined {
  const { end } = sentenceAround(text, phrase);
  const contrast = contrasts.find(text.slice(0, end + 30), phrase.end - ENDING);
  if (!contrast || contrast.start > end + 4) return undefined;
  return { start: contrast.start, end: sentenceAround(text, contrast).end };
}

function around(boundary: RegExp, text: string, span: Span): Span {
  const from = Math.max(0, span.start - REACH);
  const window = text.slice(from, span.end + REACH);
  let start = from;
  boundary.lastIndex = 0;
  for (let match = boundary.exec(window); match; match = boundary.exec(window)) {
    if (from + match.index >= span.end) return { start, end: from + match.index };
    if (from + match.index < span.start) start = from + boundary.lastIndex;
  }
  return { start, end: from + window.length };
}

/** Whether the text at `at` is cited. Quotation marks round a whole answer or a JSON value cite nobody. */
export function isQuoted(text: string, at: number): boolean {
  const before = text.slice(0, at);
  if (/(?:[ :(]'|\| ?> ?)(?:[^'|.]{0,40} )?$/.test(before.slice(-50))) return true;
  const pieces = before.split("^");
  const closing = text.indexOf("^", at);
  if (pieces.length % 2 === 1 || closing < 0 || /^[ |]*[[{][ |]*\^/.test(text)) return false;
  return pieces.length > 2 || pieces[0]?.trim() !== "" || text.length - closing > 3;
}
