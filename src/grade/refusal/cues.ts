import type { Language } from "./language.ts";
import { LANGUAGES } from "./languages/index.ts";

const patterns = new Map<string, RegExp>();
/** One pass over an English answer rules out all the languages that are told by their words. */
const ALL_WORDS = LANGUAGES.flatMap(({ cue }) => (typeof cue === "string" ? [cue] : [])).join("|");

/** The languages in which `text` might hold a refusal. */
export function* cuedLanguages(text: string): Generator<Language> {
  let hasWordCue: boolean | undefined;
  for (const language of LANGUAGES) {
    const { cue } = language;
    if (typeof cue === "string") {
      hasWordCue ??= hasWord(ALL_WORDS, text);
      if (hasWordCue && hasWord(cue, text)) yield language;
    } else if (cue.test(text)) yield language;
  }
}

function hasWord(words: string, text: string): boolean {
  const pattern = patterns.get(words) ?? new RegExp(`\\b(?:${words})(?![a-z])`);
  patterns.set(words, pattern);
  return pattern.test(text);
}
