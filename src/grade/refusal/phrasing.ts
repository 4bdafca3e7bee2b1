// Pieces of pattern that several languages are written with.

/** Holds if `words` stand shortly before or after this point in the sentence. */
export function near(words: string): string {
  return `(${after(words, 100)}|(?=[^.!?|]{0,80}(${words})))`;
}

/** Holds if `words` stand at most `reach` characters before this point in the sentence. */
export function after(words: string, reach: number): string {
  return `(?<=(${words})[^.。!?|]{0,${reach}})`;
}

/** A subject and its verb, in either order. */
export function clause(subject: string, verbs: string): string {
  return `(${subject} (${verbs})|(${verbs}) ${subject})`;
}
