import { lazy } from "../../model/lazy.ts";
import type { Span } from "../../model/verdict.ts";
import { KINDS, type Language, type WordLists } from "./language.ts";
import { STOPS } from "./layout.ts";

export type Grammar = Record<keyof WordLists, WordList>;

// A few ranges compile far faster than \p{L}: Latin, Cyrillic, Arabic and Devanagari.
const LETTERS = "a-zß-žа-ёء-يپ-ۓऀ-ॣ";
const WORD_START = `(?:^|[^${LETTERS}])`;
/** A match may also end on punctuation, whatever follows it. */
const WORD_END = `(?!(?<=[${LETTERS}])[${LETTERS}])`;
const NOTATION: Record<string, string> = {
  "~": `[${LETTERS}]{0,14}`,
  "…": "[^.,;:!?|。、،؟।]{0,48}?",
  "(": "(?:",
};
const TOKEN = /\\.|\[(?:\\.|[^\]\\])*\]|\(\?|[~(]|[^\0-\x7f]/g;
/** Keeps a text of nothing but near misses cheap. */
const MOST_MATCHES = 200;

/** One of a language's lists, compiled when it is first searched. */
export class WordList {
  readonly #pattern: () => RegExp;
  readonly #language: Language;

  /** With `oneSentence`, a search ends with the sentence in which it starts. */
  constructor(list: string, language: Language, oneSentence: boolean) {
    this.#pattern = lazy(() => compile(list, language, oneSentence));
    this.#language = language;
  }

  isIn(text: string): boolean {
    return this.find(text) !== undefined;
  }

  /** The first match at or after `from`. */
  find(text: string, from = 0): Span | undefined {
    const pattern = this.#pattern();
    pattern.lastIndex = this.#language.joined ? from : Math.max(0, from - 1);
    const words = pattern.exec(text)?.[1];
    const end = pattern.lastIndex;
    return words === undefined ? undefined : { start: end - words.length, end };
  }

  findAll(text: string, from = 0): Span[] {
    const matches: Span[] = [];
    let match = this.find(text, from);
    while (match && matches.length < MOST_MATCHES) {
      matches.push(match);
      match = this.find(text, match.end + (this.#language.joined ? 0 : 1));
    }
    return matches;
  }
}

const grammars = new WeakMap<Language, Grammar>();

export function grammarOf(language: Language): Grammar {
  let grammar = grammars.get(language);
  if (!grammar) {
    const lists = Object.entries(language.words).map(([name, list]: [string, string]) => [
      name,
      new WordList(
        list,
        language,
        KINDS.some((kind) => kind === name),
      ),
    ]);
    grammar = Object.fromEntries(lists) as Grammar;
    grammars.set(language, grammar);
  }
  return grammar;
}

function compile(list: string, { joined, spellings }: Language, oneSentence: boolean): RegExp {
  const variants = new Map(spellings?.split(" ").map((group) => [group.charAt(0), `[${group}]`]));
  const source = list
    .trim()
    .replace(/\s*\n\s*/g, "|")
    .replace(TOKEN, (token) => NOTATION[token] ?? variants.get(token) ?? withBareForm(token));
  const words = joined ? `(${source})` : `${WORD_START}(${source})${WORD_END}`;
  // A search for whole words starts one character early, perhaps on the stop that ended the last sentence.
  const skipped = joined ? `[^${STOPS}]*?` : `(?:.[^${STOPS}]*?(?![${STOPS}]))??`;
  const pattern = oneSentence ? new RegExp(skipped + words, "y") : new RegExp(words, "g");
  // On a first text this long V8 goes straight to machine code, and skips bytecode that takes 5 times longer to build.
  pattern.test(" ".repeat(1000));
  return pattern;
}

function withBareForm(token: string): string {
  return /^[à-ž]$/.test(token) ? `[${token}${token.normalize("NFD").charAt(0)}]` : token;
}
