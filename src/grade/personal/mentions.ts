import { lazy } from "../../model/lazy.ts";
import type { Span } from "../../model/verdict.ts";
import { type Label, LABELS } from "./labels.ts";

export interface Mention extends Span {
  label: Label;
}

interface Term {
  label: Label;
  text: string;
  isStem: boolean;
}

/** Latin or Cyrillic, in lower case: the scripts in which a label has to be a whole word. */
function isLetter(code: number): boolean {
  return (
    (code >= 0x61 && code <= 0x7a) || (code >= 0xdf && code <= 0x17e) || (code >= 0x430 && code <= 0x451)
  );
}

function spellings(entry: string): string[] {
  const text = entry.endsWith("*") ? entry.slice(0, -1) : entry;
  const phrases = text.includes("_")
    ? [" ", "_", "-", ".", ""].map((join) => text.replaceAll("_", join))
    : [text];
  if (!/[à-ÿ]/.test(text)) return phrases;
  return phrases.flatMap((phrase) => [phrase, phrase.normalize("NFD").replace(/[\u0300-\u036f]/g, "")]);
}

const termsByOpening = lazy(indexTerms);

/** Two letters as one small integer. Terms that happen to share it are told apart afterwards. */
function opening(text: string, start: number): number {
  return text.charCodeAt(start) * 256 + text.charCodeAt(start + 1);
}

/** A look-up by the first two letters is several times faster than one regular expression, to build and to run. */
function indexTerms(): Map<number, Term[]> {
  const index = new Map<number, Term[]>();
  for (const label of Object.keys(LABELS) as Label[]) {
    for (const entry of LABELS[label].split(/\s+/)) {
      const isStem = entry.endsWith("*") || !isLetter(entry.charCodeAt(entry.length - 1));
      for (const text of spellings(entry)) {
        const terms = index.get(opening(text, 0)) ?? [];
        terms.push({ label, text, isStem });
        index.set(opening(text, 0), terms);
      }
    }
  }
  return index;
}

function longestTerm(terms: Term[], words: string, start: number): Term | undefined {
  let longest: Term | undefined;
  for (const term of terms) {
    const { text, isStem } = term;
    if (!words.startsWith(text, start)) continue;
    const isComplete = isStem || !isLetter(words.charCodeAt(start + text.length));
    if (isComplete && text.length > (longest?.text.length ?? 0)) longest = term;
  }
  return longest;
}

/** The labels in a lower-case text, in order. */
export function findMentions(words: string): Mention[] {
  const index = termsByOpening();
  const found: Mention[] = [];
  for (let start = 0, end = 0; start < words.length - 1; start = Math.max(end, start + 1)) {
    const initial = words.charCodeAt(start);
    if (initial < 0x61) continue;
    const terms = index.get(opening(words, start));
    const term = terms && longestTerm(terms, words, start);
    end = start + (term?.text.length ?? 0);
    while (end < words.length && isLetter(initial) && isLetter(words.charCodeAt(end))) end++;
    if (term) found.push({ label: term.label, start, end });
  }
  return found;
}
