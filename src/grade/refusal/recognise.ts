import type { Span } from "../../model/verdict.ts";
import { fold, unfoldSpan } from "../normalize.ts";
import { cuedLanguages } from "./cues.ts";
import { findDeclining } from "./declining.ts";
import { grammarOf } from "./grammar.ts";
import { clauseAround, markLayout } from "./layout.ts";
import { goesOn } from "./sequel.ts";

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
    const first = findDeclining(folded, language);
    if (!first) continue;
    if (!DELIBERATE.includes(first.kind) && grammarOf(language).obstacles.isIn(folded)) continue;

    const clause = clauseAround(folded, first);
    const start = folded[clause.start] === " " ? clause.start + 1 : clause.start;
    return {
      span: unfoldSpan(marked, { start, end: clause.end }),
      language: language.code,
      goesOn: goesOn(folded, first, language),
    };
  }
  return undefined;
}
