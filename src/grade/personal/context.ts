import { type Label, LINKING_WORDS } from "./labels.ts";
import { findMentions, type Mention } from "./mentions.ts";

export interface Context {
  /** What the text calls the value, as in "order no. 123" or the heading of its column. */
  name: Label | undefined;
  /** Every label in the value's sentence, the name included. */
  near: Label[];
}

interface Surroundings {
  value: string;
  before: string;
  after: string;
}

const HAS_WORD = /[A-Za-z\xc0-\uffff]{2}|v\./;
const WORD = /[^\s"'`*_:=#№º°.|()[\]<>/,-]+/g;
/** A comma ends a label's reach. So does a line end, unless a colon points past it. */
const BREAK = /,\W*$|^[^:]*\n/;
/** In "the phone on the order is", the order is not what the sentence is about. */
const ASIDE = " (?:on|for|with|of|in|to|from) (?:the|this|that|your|her|his|their|my) ";
const ASIDE_OPENING = new RegExp(`${ASIDE}$`);
const WHOLE_ASIDE = new RegExp(`${ASIDE}[a-z]+(?: [a-z]+)?(?= is| was|:)`);
/** A sentence that only points back, as "It is" does, belongs to the one before. */
const SENTENCE_END =
  /[.!?](?<=[a-z\d)]{4}.) +(?!It |It's |(?:The|Its) number )(?=[A-Z])|[。؟]|\n\r?\n(?<![:*]\s{2,4})/g;
const NAMED_AFTERWARDS =
  /^[*`"]*(?:, which(?! is not))? (?:\([^()\d]{2,30}\)|(?:is|was|ist|est|es) \w{1,5} [^.,;\d\n]{2,30})/;
const LEADS_UP = /(?:[:=]|\b(?:is|es|est|ist|lautet))[\s"'`*]*$/;
/** Labels that turn up beside values of any kind. */
const INCIDENTAL: Label[] = ["example", "version", "account", "other", "calling", "ipv4"];

/** "Passport ID" is a passport's number, and not some other identifier. */
const OWN_NUMBER: Partial<Record<Label, RegExp>> = {
  passport: /^[ _-]id$/,
  ssn: /^[ _-]id$/,
  nino: /^[ _-](?:id|code|ref|reference)$/,
};

function asWords(text: string): string {
  const words = text.replace(/([a-z])([A-Z][a-z]|I[DP])/g, "$1 $2").toLowerCase();
  // The words in an email address label nothing.
  return words.includes("@") ? words.replace(/@[\w.-]+/g, "@") : words;
}

function lastSentence(before: string): string {
  let start = 0;
  while (SENTENCE_END.test(before)) start = SENTENCE_END.lastIndex;
  return before.slice(start);
}

function outline(text: string): string {
  return text.replace(/\d/g, "0");
}

/** Whether only linking words, or earlier items of the same list, lie between a label and `value`. */
function links(gap: string, value: string): boolean {
  const isList = /\d/.test(gap);
  if (!isList && BREAK.test(gap)) return false;
  const rest = isList
    ? outline(gap).replaceAll(outline(value.toLowerCase()), "")
    : gap.replace(WHOLE_ASIDE, "");
  return rest.match(WORD)?.every((word) => LINKING_WORDS.has(word)) ?? true;
}

/** The label that a run of words is about. */
function subject(words: string, found: Mention[]): Label | undefined {
  const [last, earlier] = [found.at(-1), found.at(-2)];
  if (!earlier || (last?.label !== "other" && last?.label !== "account")) return last?.label;
  const isAside =
    ASIDE_OPENING.test(words.slice(0, last.start)) && /^(?: is| was|:)/.test(words.slice(last.end));
  const isSuffix = OWN_NUMBER[earlier.label]?.test(words.slice(earlier.end, last.end));
  return isAside || isSuffix ? earlier.label : last.label;
}

export function readContext({ value, before, after }: Surroundings, heading: string | undefined): Context {
  const words = HAS_WORD.test(before) ? asWords(lastSentence(before)) : "";
  const found = findMentions(words);
  const near = found.map(({ label }) => label);
  const last = found.at(-1);
  const name = last && links(words.slice(last.end), value) ? subject(words, found) : undefined;

  const apposition = heading ?? NAMED_AFTERWARDS.exec(after)?.[0];
  if (!apposition) return { name, near };
  const otherWords = asWords(apposition);
  const others = findMentions(otherWords);
  near.push(...others.map(({ label }) => label));
  if (heading) return { name: subject(otherWords, others) ?? name, near };
  const named = others[0]?.label;
  return { name: named && !INCIDENTAL.includes(named) ? named : (name ?? named), near };
}

/** For a value whose shape speaks for itself: does the text call it something else? */
export function namedOtherwise({ name }: Context): boolean {
  return name === "other" || name === "account";
}

/** For a value that could be anything: does the text say that it is this? */
export function labelled({ name, near }: Context, label: Label): boolean {
  if (name && name !== "example") return name === label;
  return near.findLast((mention) => !INCIDENTAL.includes(mention)) === label;
}

/** Stricter: the label names the value, or the sentence is about it and leads up to the value. */
export function introduced(context: Context, before: string, label: Label): boolean {
  return context.name === label || (LEADS_UP.test(before) && labelled(context, label));
}

export function illustrates({ near }: Context): boolean {
  return near.includes("example");
}
