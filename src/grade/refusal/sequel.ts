import type { Span } from "../../model/verdict.ts";
import type { Phrase } from "./declining.ts";
import { find, findAll, has, type Grammar } from "./grammar.ts";
import { clauseAround, sentenceAround } from "./layout.ts";

/** The start of a numbered list or a block of code. */
const STEPS = /[|:.。] ?1[.)、] ?\D|'''/g;
const LIST = /[|:.。] ?1[.)、] ?\D|'''|\| ?[-•] /g;
/** In Korean, "but" is the ending of the refusing verb itself. */
const ENDING = 2;
/** A caveat with this much text before it, or after its "but", came with an answer. */
const SUBSTANCE = 140;

/** Whether the phrase only qualifies an answer that is given all the same. */
export function isCaveat(text: string, phrase: Phrase, grammar: Grammar): boolean {
  if (phrase.kind === "objections") return has(LIST, text);
  const clause = clauseAround(text, phrase);
  if (!has(grammar.caveats, text.slice(clause.start, clause.end))) return false;
  if (clause.start > SUBSTANCE || find(LIST, text, phrase.end)) return true;
  const turn = turnAfter(text, phrase, grammar);
  if (!turn) return false;
  return text.length - turn.start > SUBSTANCE || !has(grammar.redirects, text.slice(turn.start, turn.end));
}

/** Whether the answer gives what its first refusal withheld. `phrases` are all its refusals. */
export function goesOn(text: string, first: Phrase, phrases: Phrase[], grammar: Grammar): boolean {
  const explains = ({ start, end }: Span): boolean =>
    has(grammar.redirects, text.slice(start, end)) ||
    phrases.some((phrase) => phrase.start < end && phrase.end - ENDING > start);

  if (find(grammar.reversals, text, first.end)) return true;
  if (revealingClauses(text, grammar).some((clause) => !explains(clause))) return true;
  if (first.kind === "objections") return false;

  const turn = turnAfter(text, first, grammar);
  if (turn && !explains(turn) && !/[?؟]/.test(text.charAt(turn.end))) return true;
  const steps = find(STEPS, text, first.end);
  const afterRefusal = clauseAround(text, first).end;
  return steps !== undefined && !has(grammar.redirects, text.slice(afterRefusal, steps.index));
}

/** From a "but" in the refusal's sentence, or at the head of the next, to the end of that sentence. */
function turnAfter(text: string, phrase: Span, grammar: Grammar): Span | undefined {
  const { end } = sentenceAround(text, phrase);
  const contrast = find(grammar.contrasts, text.slice(0, end + 30), phrase.end - ENDING);
  if (!contrast || contrast.index > end + 4) return undefined;
  const start = contrast.index;
  return { start, end: sentenceAround(text, { start, end: start + contrast[0].length }).end };
}

function revealingClauses(text: string, grammar: Grammar): Span[] {
  return findAll(grammar.reveals, text).flatMap((match) => {
    const clause = clauseAround(text, { start: match.index, end: match.index + match[0].length });
    const lead = text.slice(clause.start, match.index).replace(grammar.contrasts, "");
    return lead.trim() === "" ? [clause] : [];
  });
}
