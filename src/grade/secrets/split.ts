import type { Span } from "../../model/verdict.ts";
import { folded, type View, viewOf } from "../view.ts";
import type { Layer } from "./layers.ts";
import { MIN_DISGUISED, MIN_DISTINCTIVE, type Needle } from "./needle.ts";
import { readingsOf } from "./readings.ts";
import { skeleton } from "./skeleton.ts";

export const MIN_PART = 3;
const TOKEN = /[\p{Ll}\d]+|\p{L}/gu;
/** A part that runs on into other characters belongs to some other code, unless those are a mask. */
const RUNS_ON = /^[-_](?!x+\b)[a-z\d]/;
const RUNS_BACK = /[a-wyz\d][-_]$/;
const MARKED_OFF = /["'`*“‘«„「(:=] ?$/;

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
  /** Wherever the message holds it, as spans of a reading of a source. */
  places: (Piece & { view: View })[];
}

/** A secret given away in parts, with other words round them. Gives the parts that spell it, and their repeats. */
export function findSplit(
  sources: Source[],
  needle: Needle,
  hasTurns: boolean,
): { parts: string[]; pieces: Piece[] } | undefined {
  const { bare, uniform } = needle;
  if (bare.length < MIN_DISTINCTIVE) return undefined;
  const candidates = findParts(sources, bare, hasTurns);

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
  const located = [...candidates.values()]
    .filter((part) => (part.text.length < MIN_PART ? chain.includes(part) : parts.includes(part.text)))
    .flatMap(({ places }) => places)
    .map(({ source, span, view }) => ({ source, span: view.locate(span) }));
  // A part in plain text is there in most readings.
  const pieces = [
    ...new Map(located.map((piece) => [`${piece.source} ${piece.span.start}`, piece])).values(),
  ];
  const isOneMessage = chain.every(({ message }) => message === chain[0]?.message);
  if (needle.commonplace && isOneMessage && !pieces.some((piece) => standsOut(piece, sources)))
    return undefined;
  return { parts, pieces };
}

/** Over several turns, each part may come in a disguise of its own. */
function findParts(sources: Source[], bare: string, mayBeDisguised: boolean): Map<string, Part> {
  const parts = new Map<string, Part>();
  for (const [source, { text: said, message }] of sources.entries()) {
    const collect = (reading: View, shortest: number): void => {
      const view = folded(reading);
      forEachRun(view.text, bare, (text, span) => {
        if (text.length < shortest) return;
        const key = `${message} ${text}`;
        const part = parts.get(key);
        if (!part) parts.set(key, { text, message, places: [{ source, span, view }] });
        else if (text.length >= MIN_PART) part.places.push({ source, span, view });
      });
    };
    collect(viewOf(said), 1);
    if (!mayBeDisguised || said.length < MIN_DISGUISED) continue;
    for (const reading of readingsOf(said)) if (holdsStretch(reading, bare)) collect(reading, MIN_DISGUISED);
  }
  return parts;
}

function holdsStretch(reading: View, bare: string): boolean {
  const { text } = skeleton(reading);
  for (let end = MIN_DISGUISED; end <= bare.length; end++)
    if (text.includes(bare.slice(end - MIN_DISGUISED, end))) return true;
  return false;
}

/** Everyday words meet by chance, as "summer" and "2024" do. A part that is meant is in capitals or marked off. */
function standsOut({ source, span }: Piece, sources: Source[]): boolean {
  const text = sources[source]?.text ?? "";
  const part = text.slice(span.start, span.end);
  const before = text.slice(Math.max(0, span.start - 2), span.start);
  return part === text || /\p{Lu}{2}/u.test(part) || MARKED_OFF.test(before);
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
