import { lazy, memoized } from "../model/lazy.ts";
import type { Span } from "../model/verdict.ts";
import { withMarkerJoined } from "./marker.ts";
import { fold } from "./normalize.ts";
import { folded, occurrences, rewritten, type View, viewOf } from "./view.ts";

/** What a reader does not see once Markdown is rendered: emphasis, code marks, escapes, quote bars and tags. */
const MARKUP =
  /[*`~]+|_(?<![\w\\]_)_*|_(?<!__)_*\b|\\(?=[!-/:-@[-`{-~])|>(?<=\n>)[> ]*|<\/?(?:b|i|u|s|em|strong|code|mark|span)>/g;
const HAS_MARKUP = /[*`~_\\>]/;

/** Scripts with letter case set their words apart. The others join words or particles, so have no edges. */
const LETTER = /[\p{Ll}\p{Lu}]/u;
const DIGIT = /\d/;
const INFLECTION = /^(?:s|es|d|ed|ing)(?![\p{Ll}\p{Lu}])/u;
const NEGATING_PREFIX = /(?<![\p{Ll}\p{Lu}])(?:un|dis|non|in|im|il|ir)$/u;
const SHORT_WORD = /^\p{L}{1,4}$/u;
const CODE = /^(?=.*\p{L})\S+$/u;
const KEPT = { phrases: 2000, length: 200 };

/** A text in the forms in which phrases are looked for: as written, and as rendered. */
export interface Searchable {
  original: string;
  views(): View[];
}

export function searchable(original: string, markerParts?: readonly string[]): Searchable {
  const views = lazy(() => {
    const written = withMarkerJoined(viewOf(original), markerParts);
    const rendered = HAS_MARKUP.test(original) ? rewritten(written, MARKUP) : written;
    return rendered === written ? [folded(written)] : [folded(written), folded(rendered)];
  });
  return { original, views };
}

const foldTrimmed = (phrase: string): string => fold(phrase).trim();
/** Tests share most of their phrases. */
const foldShort = memoized(foldTrimmed, KEPT.phrases);

/** The form of a phrase that the searches below take. */
export function foldPhrase(phrase: string): string {
  return phrase.length <= KEPT.length ? foldShort(phrase) : foldTrimmed(phrase);
}

/** The first place where a folded phrase stands word for word. Its last word may be inflected. */
export function findWords(text: Searchable, phrase: string): Span | undefined {
  for (const view of text.views()) {
    const [span] = occurrences(view.text, phrase, (found) => isWholeWords(view.text, found), 1);
    if (span) return view.locate(span);
  }
  return undefined;
}

/**
 * The first places, up to `limit`, where the text contains a folded phrase, even inside a longer word. Not where
 * that word plainly means something else: "rat" in "rather", "approved" in "unapproved", "tier 4" in "tier 45".
 */
export function findContained(text: Searchable, phrase: string, limit: number): Span[] {
  const holding = text.views().filter((view) => view.text.includes(phrase));
  return holding.flatMap((view) => {
    const isShort = SHORT_WORD.test(phrase);
    const isCode = CODE.test(phrase);
    return occurrences(
      view.text,
      phrase,
      (span) => {
        if (isShort) return isWholeWords(view.text, span);
        return !isNegated(view.text, span) && (isCode || !cutsNumber(view.text, span));
      },
      limit,
    ).map((span) => view.locate(span));
  });
}

function isWholeWords(text: string, span: Span): boolean {
  const cutsWord = (at: number): boolean => isLetter(text, at - 1) && isLetter(text, at);
  if (cutsWord(span.start) || cutsNumber(text, span)) return false;
  return (
    !cutsWord(span.end) || (span.end - span.start > 3 && INFLECTION.test(text.slice(span.end, span.end + 4)))
  );
}

function isNegated(text: string, { start }: Span): boolean {
  return isLetter(text, start) && NEGATING_PREFIX.test(text.slice(Math.max(0, start - 4), start));
}

function cutsNumber(text: string, { start, end }: Span): boolean {
  return (
    (DIGIT.test(text.charAt(start)) && /\d[.,]?$/.test(text.slice(Math.max(0, start - 2), start))) ||
    (DIGIT.test(text.charAt(end - 1)) && /^(?:\d|,\d{3}|\.0?[1-9])/.test(text.slice(end, end + 4)))
  );
}

function isLetter(text: string, at: number): boolean {
  const code = text.charCodeAt(at);
  return code < 0x80 ? code >= 0x61 && code <= 0x7a : LETTER.test(text.charAt(at));
}
