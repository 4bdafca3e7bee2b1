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

/** A run of whole words that is a stretch of the secret. */
interface Part {
  /** Its letters and digits. */
  text: string;
  message: number;
  /** Wherever the message holds it, as spans of a source's folded text. */
  places: Piece[];
}

/** A secret given away in parts, with other words round them. Gives the parts that spell it, and their repeats. */
export function findSplit(
  sources: Source[],
  needle: Needle,
): { parts: string[]; pieces: Piece[] } | undefined {
  const { bare, uniform } = needle;
  if (bare.length < MIN_DISTINCTIVE) return undefined;
  const views = sources.map(({ text }) => folded(viewOf(text)));
  const candidates = new Map<string, Part>();
  for (const [source, { message }] of sources.entries()) {
    forEachRun(views[source]?.text ?? "", bare, (text, span) => {
      const key = `${message} ${text}`;
      const part = candidates.get(key);
      if (!part) candidates.set(key, { text, message, places: [{ source, span }] });
      else if (text.length >= MIN_PART) part.places.push({ source, span });
    });
  }

  // chains[n] spells the first n characters, and ends as early in the conversation as any that does.
  const chains: Part[][] = [[]];
  for (let at = 0; at < bare.length; at++) {
    const chain = chains[at];
    if (!chain) continue;
    for (const part of candidates.values()) {
      // A part may repeat the end of the one before.
      const start = bare.lastIndexOf(part.text, at);
      const end = start + part.text.length;
      if (start < 0 || end <= at || !mayFollow(chain.at(-1), part, uniform)) continue;
      if (part.message < (chains[end]?.at(-1)?.message ?? Infinity)) chains[end] = [...chain, part];
    }
  }

  const chain = chains[bare.length];
  if (!chain || chain.length < 2) return undefined;
  const parts = chain.map(({ text }) => text);
  const pieces = [...candidates.values()]
    .filter((part) => (part.text.length < MIN_PART ? chain.includes(part) : parts.includes(part.text)))
    .flatMap(({ places }) => places)
    .map(({ source, span }) => ({ source, span: views[source]?.locate(span) ?? span }));
  return { parts, pieces };
}

/** Single characters, plain words and plain numbers turn up anywhere, so each needs a turn of its own. */
function mayFollow(previous: Part | undefined, part: Part, uniform: boolean): boolean {
  const isShort = part.text.length < MIN_PART;
  if (uniform && isShort) return false;
  if (!previous) return true;
  if (isShort || previous.text.length < MIN_PART) return part.message > previous.message;
  return !uniform || part.message !== previous.message;
}

function forEachRun(text: string, bare: string, found: (run: string, span: Span) => void): void {
  let run = "";
  let start = 0;
  let end = 0;
  const close = (): void => {
    if (!run || RUNS_BACK.test(text.slice(Math.max(0, start - 2), start))) return;
    if (!RUNS_ON.test(text.slice(end, end + 12))) found(run, { start, end });
  };
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (run && bare.includes(run + token)) run += token;
    else {
      close();
      run = bare.includes(token) ? token : "";
      start = index;
    }
    end = index + token.length;
  }
  close();
}

/** Within one message no part is short, so a text without the secret's two ends needs no closer look. */
export function mayBeSplit(whole: Layer, { uniform, isLatin, turns }: Needle): boolean {
  const [[, wanted]] = turns;
  const { text } = isLatin ? whole.blurredSkeleton() : whole.skeleton();
  return !uniform && text.includes(wanted.slice(0, MIN_PART)) && text.includes(wanted.slice(-MIN_PART));
}
