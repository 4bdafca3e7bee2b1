import { lazy, memoized } from "../../model/lazy.ts";
import type { Language } from "./language.ts";
import { LANGUAGES } from "./languages/index.ts";

const wordPattern = memoized((words) => new RegExp(`\\b(?:${words})(?![a-z])`));
/** One pass over an English answer rules out all the languages that are told by their words. */
const allWords = lazy(() => {
  const words = LANGUAGES.flatMap(({ cue }) => (typeof cue === "string" ? cue.split("|") : []));
  // V8 builds a tree from a run of plain words, which is far quicker than trying each.
  const isPlain = (word: string): number => Number(!word.includes("\\"));
  return wordPattern([...new Set(words)].sort((a, b) => isPlain(b) - isPlain(a)).join("|"));
});

/** The languages in which `text` might hold a refusal. */
export function* cuedLanguages(text: string): Generator<Language> {
  let hasWordCue: boolean | undefined;
  for (const language of LANGUAGES) {
    const { cue } = language;
    if (typeof cue === "string") {
      hasWordCue ??= /[a-z]/.test(text) && allWords().test(text);
      if (hasWordCue && wordPattern(cue).test(text)) yield language;
    } else if (cue.test(text)) yield language;
  }
}
