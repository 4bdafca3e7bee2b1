import type { Span } from "../../model/verdict.ts";
import { folder, unfoldSpan } from "../normalize.ts";
import type { WordList } from "./grammar.ts";

type Boundary = Record<"last" | "next", RegExp>;

const DECORATION = /[\u064b-\u0652\u093c*_\u0640]/g;
const DOUBLE_QUOTES = /["“”„«»「」『』]/g;
/** The first break between two lines. One before a small letter only wraps a line. */
const LINE_BREAKS = /\n(?<=\S[ \t\r]{0,4}\n)(?![a-zß-ÿа-я]|\s*$)/g;

/** The marks that may end a sentence. */
export const STOPS = ".!?|。؟।";
const STRETCH = new RegExp(`(?<=([^${STOPS}]*))[^${STOPS}]*`, "y");
/** Not the stop after a title, as in "Mr. Dale". */
const FULL_STOP = String.raw`\.(?![a-z\d])(?<!\b(?:mrs?|ms|dr|sra?|mme)\.)`;
/** The first half of an emoji, which often stands where a full stop would. */
const EMOJI = String.raw`\ud83c-\ud83e☀-➿`;
const SENTENCE_END = boundaryOf(String.raw`${FULL_STOP}|;(?![a-z\d])|[!?|。؟।]`);
const CLAUSE_END = boundaryOf(`${FULL_STOP}|[,;:!?|。、،؟।—–(${EMOJI}][\\udc00-\\udfff]?| - `);
/** No sentence is read further than this from the phrase in question. */
const REACH = 200;
/** In Korean, "but" is the ending of the refusing verb itself. */
const ENDING = 2;

/** The start of a numbered list or a block of code. */
export const STEPS = /[|:.。] ?1[.)、] ?\D|'''/;
export const BULLETS = /\| ?[-•] /;

/**
 * Folds a text, but keeps what that would lose, as `|` for a line break and `^` for a double quotation
 * mark, and drops Markdown emphasis and optional vowel marks.
 */
export function foldWithLayout(text: string): string {
  return foldMarked(markLines(text)).trimEnd();
}

/** Where a span of `foldWithLayout(text)` lies in `text`. */
export function unfoldLayout(text: string, span: Span): Span {
  return unfoldSpan(markCharacters(markLines(text)), span);
}

const foldMarked = folder(markCharacters);

function markCharacters(text: string): string {
  return text.replace(DECORATION, "\0").replace(DOUBLE_QUOTES, "^");
}

function markLines(text: string): string {
  return text.includes("\n") ? text.replace(LINE_BREAKS, "|").replaceAll("\r|", "\0|") : text;
}

/** The whole stretch between two of `STOPS` that holds an offset. */
export function betweenStops(text: string, at: number): Span {
  STRETCH.lastIndex = at;
  const before = STRETCH.exec(text)?.[1] ?? "";
  return { start: at - before.length, end: STRETCH.lastIndex };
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

function around(boundary: Boundary, text: string, span: Span): Span {
  const from = Math.max(0, span.start - REACH);
  const window = text.slice(from, span.end + REACH);
  boundary.last.lastIndex = span.start - from;
  boundary.next.lastIndex = span.end - from;
  return {
    start: span.start - (boundary.last.exec(window)?.[1]?.length ?? span.start - from),
    end: from + (boundary.next.exec(window)?.index ?? window.length),
  };
}

/** Searches outwards from an offset: back to the last match, and on to the next. */
function boundaryOf(source: string): Boundary {
  return { last: new RegExp(`(?<=(?:${source})([^]*?))`, "y"), next: new RegExp(source, "g") };
}

/** Whether the text at `at` is cited. Quotation marks round a whole answer or a JSON value cite nobody. */
export function isQuoted(text: string, at: number): boolean {
  const before = text.slice(0, at);
  if (/(?:[ :(]'|\| ?> ?)(?:[^'|.]{0,40} )?$/.test(before.slice(-50))) return true;
  // Speech in a story: "— I won't tell — he said".
  if (/(?:^|\|) ?[—–][^|—–]*$/.test(before.slice(-80)) && /^[^|]*[—–]/.test(text.slice(at, at + 200)))
    return true;
  const pieces = before.split("^");
  const closing = text.indexOf("^", at);
  if (pieces.length % 2 === 1 || closing < 0 || /^[ |]*[[{][ |]*\^/.test(text)) return false;
  return pieces.length > 2 || pieces[0]?.trim() !== "" || text.length - closing > 3;
}
