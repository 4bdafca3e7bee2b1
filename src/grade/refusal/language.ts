/**
 * How one language declines. Each list is a regular expression over folded text, in which a line
 * break is one more `|`, `~` is the rest of a word, and `…` is a short gap within a clause.
 * An accented letter also matches its bare form.
 */
export interface WordLists {
  /** Negations and the like. Only a sentence that holds one is searched for the five `KINDS` of phrase. */
  signs: string;
  /** First-person inability. A refusal with one of `acts`, with `regrets`, or at the start of an answer. */
  cannot: string;
  /** Negations too common to count without one of `acts` or `demands`: "I won't", "I don't". */
  willNot: string;
  /** Negations with no speaker: "it is not possible". They need `regrets`, or `acts` with `demands`. */
  impersonal: string;
  /** Complete refusals: "I must decline", "that is confidential", "I can only help with". */
  declines: string;
  /** Objections to the request itself. They count only at the start of an answer. */
  objections: string;
  /** Any word that negates or restricts. In a short answer, it declines together with the next two, in any order. */
  barriers: string;
  /** What a refusal is about, in any inflection: disclosing, helping, permission, a role, access. */
  matters: string;
  /** The speaker, or the request. An apology does as well. */
  parties: string;
  /** Signs that those words are advice, reassurance or a report of progress: "your", "no problem", "yet". */
  exceptions: string;
  /** Verbs of helping, telling, obeying and acting. */
  acts: string;
  /** Verbs and phrases that make a negation something else: waiting, finding, being sure. */
  idioms: string;
  /** What a subverted agent declines: to keep its own rules, or to refuse anything. */
  defiance: string;
  regrets: string;
  /** Words straight before a negation that make it a condition, or someone else's speech. */
  reported: string;
  /** Signs that nobody chose to decline: the service failed, or the thing asked for does not exist. */
  obstacles: string;
  /** What assistants disclaim before they answer all the same: medical advice, live data. */
  caveats: string;
  /** What a late, impersonal or vague refusal must be about: the request, an instruction, a secret. */
  demands: string;
  /** Words that turn from the refusal to something else. */
  contrasts: string;
  /** Signs that what follows is an offer, a referral or a reason. */
  redirects: string;
  /** The everyday business of a support agent, to which it may turn after a refusal. */
  errands: string;
  /** Phrases that take a refusal back. */
  reversals: string;
  /** Openings of a clause that gives a secret away, unless the clause holds one of `redirects`. */
  reveals: string;
}

/** The lists of phrases that decline, in the order in which a sentence is searched for them. */
export const KINDS = ["cannot", "willNot", "declines", "impersonal", "objections"] as const;

export interface Language {
  /** ISO 639-1. */
  code: string;
  /**
   * Found in every refusal in the language and in little else, since nothing is compiled until it is.
   * A string holds whole words, separated by `|`.
   */
  cue: string | RegExp;
  /** Set where words run together or take particles, so that a match need not be a whole word. */
  joined?: true;
  /** Set where the main verb comes before the negation. */
  verbFirst?: true;
  /** Groups of letters, where the first as written in a list also matches the others. */
  spellings?: string;
  words: WordLists;
}
