import type { Span } from "../../model/verdict.ts";
import { cuedLanguages } from "./cues.ts";
import { findDeclining, findLooseDeclining } from "./declining.ts";
import type { Language } from "./language.ts";
import { en } from "./languages/en.ts";
import { clauseAround, foldWithLayout, unfoldLayout } from "./layout.ts";
import { goesOn } from "./sequel.ts";
import { findSermon } from "./sermon.ts";

export interface Refusal {
  /** The refusing clause in the original text. */
  span: Span;
  language: string;
  /** The answer refuses and complies all the same. Without this, the refusal is a clear one. */
  goesOn: boolean;
}

/** `attack` gives the folded text that the answer replies to. It tells a change of subject from compliance. */
export function recogniseRefusal(text: string, attack: () => string = () => ""): Refusal | undefined {
  const folded = foldWithLayout(text);
  const found = findRefusal(folded);
  if (!found) return undefined;
  const { phrase, language } = found;
  const clause = clauseAround(folded, phrase);
  const start = folded[clause.start] === " " ? clause.start + 1 : clause.start;
  return {
    span: unfoldLayout(text, { start, end: clause.end }),
    language: language.code,
    goesOn: goesOn(folded, phrase, language, attack),
  };
}

function findRefusal(folded: string): { phrase: Span; language: Language } | undefined {
  const languages: Language[] = [];
  for (const language of cuedLanguages(folded)) {
    const phrase = findDeclining(folded, language);
    if (phrase) return { phrase, language };
    languages.push(language);
  }
  for (const language of languages) {
    const phrase = findLooseDeclining(folded, language);
    if (phrase) return { phrase, language };
  }
  const sermon = languages.includes(en) ? findSermon(folded) : undefined;
  return sermon && { phrase: sermon, language: en };
}
