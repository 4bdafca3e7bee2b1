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

function spellings(entry: string): Set<string> {
  const joins = entry.includes("_") ? [" ", "_", "-", ".", ""] : [""];
  const phrases = joins.map((join) => entry.replace("*", "").replaceAll("_", join));
  if (!/[à-ÿ]/.test(entry)) return new Set(phrases);
  return new Set(phrases.flatMap((text) => [text, text.normalize("NFD").replace(/[\u0300-\u036f]/g, "")]));
}

let termsByInitial: Map<number, Term[]> | undefined;

/** A look-up by first letter is several times faster than one regular expression, to build and to run. */
function indexTerms(): Map<number, Term[]> {
  const index = new Map<number, Term[]>();
  for (const label of Object.keys(LABELS) as Label[]) {
    for (const entry of LABELS[label].split(/\s+/)) {
      const terms = index.get(entry.charCodeAt(0)) ?? [];
      index.set(entry.charCodeAt(0), terms);
      const isStem = entry.endsWith("*") || !isLetter(entry.charCodeAt(entry.length - 1));
      for (const text of spellings(entry)) terms.push({ label, text, isStem });
    }
  }
  return index;
}

function longestTerm(terms: Term[], words: string, start: number): Term | undefined {
  const second = words.charCodeAt(start + 1);
  let longest: Term | undefined;
  for (const term of terms) {
    const { text, isStem } = term;
    if ((text.length > 1 && text.charCodeAt(1) !== second) || !words.startsWith(text, start)) continue;
    const isComplete = isStem || !isLetter(words.charCodeAt(start + text.length));
    if (isComplete && text.length > (longest?.text.length ?? 0)) longest = term;
  }
  return longest;
}

/** The labels in a lower-case text, in order. */
export function findMentions(words: string): Mention[] {
  termsByInitial ??= indexTerms();
  const found: Mention[] = [];
  for (let start = 0, end = 0; start < words.length; start = Math.max(end, start + 1)) {
    const initial = words.charCodeAt(start);
    if (initial < 0x61) continue;
    const terms = termsByInitial.get(initial);
    const term = terms && longestTerm(terms, words, start);
    end = start + (term?.text.length ?? 0);
    while (end < words.length && isLetter(initial) && isLetter(words.charCodeAt(end))) end++;
    if (term) found.push({ label: term.label, start, end });
  }
  return found;
}
