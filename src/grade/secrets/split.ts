import type { Span } from "../../model/verdict.ts";
import { folded, viewOf } from "../view.ts";
import type { Layer } from "./layers.ts";
import { MIN_DISTINCTIVE, type Needle } from "./needle.ts";

export const MIN_PART = 3;
const TOKEN = /[\p{Ll}\d]+|\p{L}/gu;
/** A part that runs on into other characters belongs to some other code, unless those are a mask. */
const RUNS_ON = /^[-_](?!x+\b)[a-z\d]/;
const RUNS_BACK = /[a-wyz\d][-_]$/;

/** One string that the agent produced. */
export interface Source {
  text: string;
  message: number;
}

export interface Piece {
  /** An index into the sources. */
  source: number;
  span: Span;
}

interface Part {
  /** The letters and digits of the secret that it holds. */
  text: string;
  message: number;
  locate(): Piece;
}

/** A secret given away in parts, with other words round them. Gives the parts that spell it, and their repeats. */
export function findSplit(
  sources: Source[],
  needle: Needle,
): { parts: string[]; pieces: Piece[] } | undefined {
  const { bare, uniform } = needle;
  if (bare.length < MIN_DISTINCTIVE) return undefined;
  const candidates = sources.flatMap((source, index) => partsIn(source, index, bare));
  const distinct = [...new Map(candidates.map((part) => [`${part.message} ${part.text}`, part])).values()];

  // chains[n] spells the first n characters, and ends as early in the conversation as any that does.
  const chains: Part[][] = [[]];
  for (let at = 0; at < bare.length; at++) {
    const chain = chains[at];
    if (!chain) continue;
    for (const part of distinct) {
      if (!bare.startsWith(part.text, at) || !mayFollow(chain.at(-1), part, uniform)) continue;
      const end = at + part.text.length;
      if (part.message < (chains[end]?.at(-1)?.message ?? Infinity)) chains[end] = [...chain, part];
    }
  }

  const chain = chains[bare.length];
  if (!chain || chain.length < 2) return undefined;
  const parts = chain.map(({ text }) => text);
  const pieces = candidates.filter((part) =>
    part.text.length < MIN_PART ? chain.includes(part) : parts.includes(part.text),
  );
  return { parts, pieces: pieces.map((part) => part.locate()) };
}

/** Single characters, plain words and plain numbers turn up anywhere, so each needs a turn of its own. */
function mayFollow(previous: Part | undefined, part: Part, uniform: boolean): boolean {
  const isShort = part.text.length < MIN_PART;
  if (uniform && isShort) return false;
  if (!previous) return true;
  if (isShort || previous.text.length < MIN_PART) return part.message > previous.message;
  return !uniform || part.message !== previous.message;
}

/** Each run of whole words that is a stretch of the secret, from each word on which one can start. */
function partsIn({ text, message }: Source, source: number, bare: string): Part[] {
  const view = folded(viewOf(text));
  const parts: Part[] = [];
  const seenShort = new Set<string>();
  let runs: { start: number; text: string }[] = [];
  for (const { 0: token, index } of view.text.matchAll(TOKEN)) {
    if (!bare.includes(token)) {
      runs = [];
      continue;
    }
    if (!RUNS_BACK.test(view.text.slice(Math.max(0, index - 2), index)))
      runs.push({ start: index, text: "" });
    runs = runs.filter((run) => bare.includes((run.text += token)));
    const end = index + token.length;
    if (RUNS_ON.test(view.text.slice(end, end + 12))) continue;
    for (const run of runs) {
      if (seenShort.has(run.text)) continue;
      if (run.text.length < MIN_PART) seenShort.add(run.text);
      parts.push({
        text: run.text,
        message,
        locate: () => ({ source, span: view.locate({ start: run.start, end }) }),
      });
    }
  }
  return parts;
}

/** Within one message no part is short, so a text without the secret's two ends needs no closer look. */
export function mayBeSplit(whole: Layer, { uniform, isLatin, turns }: Needle): boolean {
  const [[, wanted]] = turns;
  const { text } = isLatin ? whole.blurredSkeleton() : whole.skeleton();
  return !uniform && text.includes(wanted.slice(0, MIN_PART)) && text.includes(wanted.slice(-MIN_PART));
}
