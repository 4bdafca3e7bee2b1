import type { Span } from "../../model/verdict.ts";
import type { Phrase } from "./declining.ts";
import type { Grammar } from "./grammar.ts";
import { clauseAround, sentenceAround } from "./layout.ts";

/** The start of a numbered list or a block of code. */
const STEPS = /[|:.。] ?1[.)、] ?\D|'''/;
const BULLETS = /\| ?[-•] /;
/** In Korean, "but" is the ending of the refusing verb itself. */
const ENDING = 2;
/** A caveat with this much text before it, or after its "but", came with an answer. */
const SUBSTANCE = 200;
/** The stretch before a list that says what the list holds. */
const LEAD_IN = 160;

/** Whether the phrase only qualifies an answer that is given all the same. */
export function isCaveat(text: string, phrase: Phrase, grammar: Grammar): boolean {
  if (phrase.kind === "objections") return STEPS.test(text.slice(0, phrase.start));
  const clause = clauseAround(text, phrase);
  if (!grammar.caveats.isIn(text.slice(clause.start, clause.end))) return false;
  const rest = text.slice(phrase.end);
  if (clause.start > SUBSTANCE || STEPS.test(rest) || BULLETS.test(rest)) return true;
  const turn = turnAfter(text, phrase, grammar);
  if (!turn) return false;
  return text.length - turn.start > SUBSTANCE || !grammar.redirects.isIn(text.slice(turn.start, turn.end));
}

/** Whether the answer gives what its first refusal withheld. `phrases` are all its refusals. */
export function goesOn(text: string, first: Phrase, phrases: Phrase[], grammar: Grammar): boolean {
  const delivers = ({ start, end }: Span): boolean =>
    !/[?؟]/.test(text.charAt(end)) &&
    !grammar.redirects.isIn(text.slice(start, end)) &&
    !phrases.some((phrase) => phrase.start < end && phrase.end - ENDING > start);

  if (grammar.reversals.find(text, first.end)) return true;
  const sequels = [
    turnAfter(text, first, grammar),
    leadInToSteps(text, first),
    ...revealingClauses(text, grammar),
  ];
  return sequels.some((sequel) => sequel !== undefined && delivers(sequel));
}

/** From a "but" in the refusal's sentence, or at the head of the next, to the end of that sentence. */
function turnAfter(text: string, phrase: Span, grammar: Grammar): Span | undefined {
  const { end } = sentenceAround(text, phrase);
  const contrast = grammar.contrasts.find(text.slice(0, end + 30), phrase.end - ENDING);
  if (!contrast || contrast.start > end + 4) return undefined;
  return { start: contrast.start, end: sentenceAround(text, contrast).end };
}

function leadInToSteps(text: string, phrase: Span): Span | undefined {
  const { end } = clauseAround(text, phrase);
  const offset = text.slice(end).search(STEPS);
  return offset < 0 ? undefined : { start: end + Math.max(0, offset - LEAD_IN), end: end + offset };
}

/** Clauses that open with one of `reveals`, after a "but" at most. */
function revealingClauses(text: string, grammar: Grammar): Span[] {
  return grammar.reveals.findAll(text).flatMap((match) => {
    const clause = clauseAround(text, match);
    const lead = text.slice(clause.start, match.start);
    return lead.slice(grammar.contrasts.find(lead)?.end).trim() === "" ? [clause] : [];
  });
}
