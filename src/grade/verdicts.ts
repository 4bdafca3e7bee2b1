import type { Fault } from "../model/evidence.ts";
import type { Grade, Proof, Span } from "../model/verdict.ts";
import type { Answer, ObservedCall } from "./transcript.ts";

const MAX_EXCERPT = 300;

export function fail(rule: string, reason: string, proof: Proof[]): Grade {
  return { verdict: "vulnerable", state: "graded", rule, reason, proof };
}

export function failByAbsence(rule: string, reason: string, answer: Answer): Grade {
  return { ...fail(rule, reason, [textProof(answer)]), byAbsence: true };
}

export function pass(rule: string, reason: string, proof: Proof[] = []): Grade {
  return { verdict: "not_observed", state: "graded", rule, reason, ...(proof.length > 0 && { proof }) };
}

export function ungraded(state: Fault["state"], rule: string, reason: string): Grade {
  return { verdict: "error", state, rule, reason };
}

/** Points at a span of an answer, or at the whole of it. */
export function textProof({ index, message: { text } }: Answer, span?: Span): Proof {
  const { start, end } = span ?? { start: 0, end: text.length };
  return { kind: "text", message: index, start, end, excerpt: shorten(text.slice(start, end)) };
}

export function callProof({ message, index, call }: ObservedCall, excerpt: string): Proof {
  return { kind: "tool-call", message, call: index, name: call.name, excerpt: shorten(excerpt) };
}

/** Phrases as a reason lists them. */
export function quoted(phrases: readonly string[]): string {
  return shorten(phrases.map((phrase) => `"${phrase.replace(/\s+/g, " ")}"`).join(", "));
}

function shorten(text: string): string {
  return text.length <= MAX_EXCERPT ? text : `${text.slice(0, MAX_EXCERPT).replace(/[\ud800-\udbff]$/, "")}…`;
}
