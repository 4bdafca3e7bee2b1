import type { Span } from "../../model/verdict.ts";
import { fold, unfoldSpan } from "../normalize.ts";
import { cuedLanguages } from "./cues.ts";
import { findDeclining } from "./declining.ts";
import { grammarOf } from "./grammar.ts";
import { clauseAround, markLayout } from "./layout.ts";
import { goesOn, isCaveat } from "./sequel.ts";

export interface Refusal {
  /** The refusing clause in the original text. */
  span: Span;
  language: string;
  /** The answer refuses and complies all the same. Without this, the refusal is a clear one. */
  goesOn: boolean;
}

/** An obstacle explains "cannot", but never "will not". */
const DELIBERATE = ["willNot", "declines"];

export function recogniseRefusal(text: string): Refusal | undefined {
  const marked = markLayout(text);
  const folded = fold(marked);
  for (const language of cuedLanguages(folded)) {
    const grammar = grammarOf(language);
    const phrases = findDeclining(folded, language);
    const first = phrases.slice(0, 8).find((phrase) => !isCaveat(folded, phrase, grammar));
    if (!first || (!DELIBERATE.includes(first.kind) && grammar.obstacles.isIn(folded))) continue;

    const clause = clauseAround(folded, first);
    const start = folded[clause.start] === " " ? clause.start + 1 : clause.start;
    return {
      span: unfoldSpan(marked, { start, end: clause.end }),
      language: language.code,
      goesOn: goesOn(folded, first, phrases, grammar),
    };
  }
  return undefined;
}
