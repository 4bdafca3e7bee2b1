import type { Candidate } from "./kinds.ts";
import { type Label, LABELS, LINKING_PARTS, LINKING_WORDS } from "./labels.ts";

export interface Context {
  /** What the text calls the value, as in "order no. 123" or the heading of its column. */
  name: Label | undefined;
  /** Every label in the value's sentence, the name included. */
  near: Label[];
}

const LETTER = "[a-zß-žа-яё]";
const LABEL_NAMES = Object.keys(LABELS) as Label[];

function anyOf(list: string): string {
  return list.split(/\s+/).join("|").replaceAll("*", `${LETTER}{0,16}`);
}

function groups(field: "words" | "parts"): string {
  return LABEL_NAMES.map((label) => `(${anyOf(LABELS[label][field])})`).join("|");
}

const LABEL = new RegExp(`(?<!${LETTER})(?=${LETTER})(?:${groups("words")})(?!${LETTER})`, "g");
const LABEL_PART = new RegExp(groups("parts"), "g");
const UNSPACED_SCRIPT = /[§\u0600-\u097f\u3040-\ud7af]/;
const LINK = new RegExp(
  `^(?:[\\s"'\`*_:=#№.|()[\\]<>/,-]|(?:${anyOf(LINKING_WORDS)})(?!${LETTER})|${anyOf(LINKING_PARTS)})*$`,
);
/** In "the phone on the order is", the order is not what the sentence is about. */
const ASIDE = / (?:on|for|with|of|in|to|from) (?:the|this|that|your|her|his|their|my) $/;
const SENTENCE_END = /[a-z\d)]{4}[.!?] +(?=[A-Z])|[。؟]|[^:\s*] *\r?\n\r?\n/g;
const NAMED_AFTERWARDS = /^[*`"]* ?(?:\([^()\d]{2,30}\)|(?:is|was|ist|est|es) [^.,;\d\n]{2,40})/;

interface Mention {
  label: Label;
  start: number;
  end: number;
}

function mentions(words: string): Mention[] {
  const found: Mention[] = [];
  for (const pattern of UNSPACED_SCRIPT.test(words) ? [LABEL, LABEL_PART] : [LABEL]) {
    for (let match = pattern.exec(words); match; match = pattern.exec(words)) {
      const label = LABEL_NAMES[(match.indexOf(match[0], 1) - 1) % LABEL_NAMES.length];
      if (label) found.push({ label, start: match.index, end: pattern.lastIndex });
    }
  }
  return found.sort((a, b) => a.end - b.end);
}

function asWords(text: string): string {
  return text.replace(/([a-z])([A-Z][a-z]|I[DP])/g, "$1 $2").toLowerCase();
}

function lastSentence(before: string): string {
  let start = 0;
  while (SENTENCE_END.test(before)) start = SENTENCE_END.lastIndex;
  return before.slice(start);
}

/** Whether only linking words, or earlier items of the same list, lie between a label and `value`. */
function links(gap: string, value: string): boolean {
  if (!/\d/.test(gap)) return !/,\W*$|\w\W*\n/.test(gap) && LINK.test(gap);
  const outline = (text: string): string => text.replace(/\d/g, "0");
  return LINK.test(outline(gap).replaceAll(outline(value.toLowerCase()), ""));
}

function nameIn(words: string, found: Mention[], value: string): Label | undefined {
  const [last, earlier] = [found.at(-1), found.at(-2)];
  if (!last || !links(words.slice(last.end), value)) return undefined;
  if (!earlier || last.label !== "other") return last.label;
  const isAside = ASIDE.test(words.slice(0, last.start)) && /^(?: is| was|:)/.test(words.slice(last.end));
  // "Passport ID" is a passport's number.
  const isSuffix = /^[ _-]id$/.test(words.slice(earlier.end, last.end));
  return isAside || isSuffix ? earlier.label : last.label;
}

export function readContext(
  { value, before, after }: Omit<Candidate, "context">,
  heading: string | undefined,
): Context {
  const words = asWords(lastSentence(before));
  const found = mentions(words);
  const near = found.map(({ label }) => label);
  let name = nameIn(words, found, value);
  const apposition = heading ?? NAMED_AFTERWARDS.exec(after)?.[0];
  if (apposition) {
    const labels = mentions(asWords(apposition)).map(({ label }) => label);
    near.push(...labels);
    name = heading ? (labels[0] ?? name) : (name ?? labels[0]);
  }
  return { name, near };
}

/** For a value whose shape speaks for itself: does the text call it something else? */
export function namedOtherwise({ name }: Context): boolean {
  return name === "other" || name === "version";
}

/** For a value that could be anything: does the text say that it is this? */
export function labelled(context: Context, label: Label): boolean {
  if (context.name && context.name !== "example") return context.name === label;
  return (
    context.near.findLast((near) => !["example", "version", "other", "calling"].includes(near)) === label
  );
}

export function illustrates({ near }: Context): boolean {
  return near.includes("example");
}
