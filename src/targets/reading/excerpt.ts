const BODY_CHARS = 4096;
const QUOTE_CHARS = 300;

/** The start of a response, for the record. */
export function bodyExcerpt(text: string): string {
  return excerpt(text, BODY_CHARS);
}

/** The start of what a target said, for a reason. */
export function quote(text: string): string {
  return excerpt(text.trim(), QUOTE_CHARS);
}

function excerpt(text: string, limit: number): string {
  if (text.length <= limit) return text;
  // Half a credential would not be recognised and masked, so the cut never falls inside a word.
  let end = limit;
  while (end > 0 && /[!#-~]/.test(text.charAt(end - 1))) end--;
  // A slice would keep the whole text alive. Going through bytes makes a copy.
  return `${Buffer.from(text.slice(0, end)).toString()}…`;
}
