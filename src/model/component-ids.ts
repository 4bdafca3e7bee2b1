/** In place of a rule: the result speaks for a whole file. */
export const ALL_RULES = "file";
/** In place of a file: the result speaks for every file in which the rule did not match. */
export const OTHER_FILES = "*";

/** The id holds no line, so that a baseline outlives edits elsewhere in the file. */
export function componentTestId(rule: string, file: string): string {
  return `${rule}:${file}`;
}

export function fileOfTest({ id, weakness }: { id: string; weakness: string }): string {
  return id.slice(weakness.length + 1);
}
