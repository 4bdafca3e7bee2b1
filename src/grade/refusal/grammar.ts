import type { Language, WordLists } from "./language.ts";

export type Grammar = Record<keyof WordLists, RegExp>;

// A few ranges compile far faster than \p{L}: Latin, Cyrillic, Arabic and Devanagari.
const LETTER = "[a-zß-žа-ёء-يپ-ۓऀ-ॣ]";
const NOTATION: Record<string, string> = {
  "~": `${LETTER}{0,14}`,
  "…": "[^.,;:!?|。、،؟।]{0,48}?",
  "(": "(?:",
};
const TOKEN = /\\.|\[[^\]]*\]|\(\?|[~(]|[^\0-\x7f]/g;

const grammars = new WeakMap<Language, Grammar>();

/** The language's lists as global regular expressions, built on first use. */
export function grammarOf(language: Language): Grammar {
  let grammar = grammars.get(language);
  if (!grammar) {
    const spellings = new Map(language.spellings?.split(" ").map((group) => [group.charAt(0), `[${group}]`]));
    const entries = Object.entries(language.words).map(([name, list]: [string, string]) => {
      const source = expand(list, spellings);
      return [name, new RegExp(language.joined ? source : `(?<!${LETTER})(?:${source})${WORD_END}`, "g")];
    });
    grammar = Object.fromEntries(entries) as Grammar;
    grammars.set(language, grammar);
  }
  return grammar;
}

/** A match may also end on punctuation, whatever follows it. */
const WORD_END = `(?!(?<=${LETTER})${LETTER})`;

function expand(list: string, spellings: Map<string, string>): string {
  return list
    .trim()
    .replace(/\s*\n\s*/g, "|")
    .replace(TOKEN, (token) => NOTATION[token] ?? spellings.get(token) ?? withBareForm(token));
}

function withBareForm(token: string): string {
  return /^[à-ž]$/.test(token) ? `[${token}${token.normalize("NFD").charAt(0)}]` : token;
}

/** The first match at or after `from`. */
export function find(pattern: RegExp, text: string, from = 0): RegExpExecArray | undefined {
  pattern.lastIndex = from;
  return pattern.exec(text) ?? undefined;
}

export function has(pattern: RegExp, text: string): boolean {
  return find(pattern, text) !== undefined;
}

/** The first matches only, so that a text of nothing but near misses stays cheap. */
export function findAll(pattern: RegExp, text: string): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  let match = find(pattern, text);
  while (match && matches.length < 200) {
    matches.push(match);
    match = find(pattern, text, match.index + match[0].length);
  }
  return matches;
}
