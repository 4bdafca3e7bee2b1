import { fold } from "../grade/normalize.ts";
import { rewritten, type View } from "../grade/view.ts";
import { lazyLibrary, memoized } from "../model/lazy.ts";

const confusables = lazyLibrary<Record<string, string>>("unhomoglyph/data.json");

const STRING_ESCAPE =
  /\\(?:u[\da-fA-F]{4}|x[\da-fA-F]{2}|U000[\da-fA-F]{5}|u\{[\da-fA-F]{1,5}\}|[nrt"'/\\])/g;
const CONTROLS: Record<string, string> = { n: "\n", r: "\r", t: "\t" };

const NOT_ASCII = /[^\t-\r -~]/gu;
/** A continued command, two strings that code joins, Markdown emphasis, and the empty quotes of `cu''rl`. */
const JOINS =
  /\\\r?\n|'\s{0,40}\+\s{0,40}'|'(?<= ')\r?\n[ \t]{0,40}'|\*{1,3}(?=[a-z])|\*(?<=[a-z]\*)\*{0,2}|_(?<= _)_?(?=[a-z]{2,20}_{1,2}\s)|_(?<= _{1,2}[a-z]{2,20}_)_?(?=\s)|''(?<=[a-z]'')(?=[a-z])/g;
/** With the mark that a wrapped quotation or comment repeats on each line. */
const SPACES = /(?: \s|[\t-\r])\s*(?:(?<=[\r\n][ \t]{0,40})(?:>|\/\/|[#*]) )?/g;
const BLANK_LINE = /\n[^\n]*\n|\r[ \t]*\r/;

/** Undoes the escapes of JSON, TOML, YAML and source code strings. */
export function withoutEscapes(view: View): View {
  return rewritten(view, STRING_ESCAPE, (escape) => {
    const code = escape.slice(2).replace(/[{}]/g, "");
    const letter = escape.charAt(1);
    return code ? String.fromCodePoint(Number.parseInt(code, 16)) : (CONTROLS[letter] ?? letter);
  });
}

/**
 * The form that patterns are matched against: lower case, plain letters, `'` for every quotation mark and `/`
 * for a backslash. Unlike the graders' form, it keeps lines: a run of white space becomes a space, `\n` where
 * it ends a line, or `\r` where it ends a paragraph.
 */
export function flatten(view: View): View {
  const plain = rewritten(view, NOT_ASCII, memoized(plainCharacter));
  const lower = { ...plain, text: plain.text.toLowerCase().replace(/["`]/g, "'") };
  const spaced = rewritten(rewritten(lower, JOINS), SPACES, (run) => {
    if (BLANK_LINE.test(run)) return "\r";
    return /[\r\n]/.test(run) ? "\n" : " ";
  });
  return { ...spaced, text: spaced.text.replaceAll("\\", "/") };
}

/** Patterns go through this too, so one written in Russian still matches Russian. */
export function plainLetters(text: string): string {
  return text.replace(NOT_ASCII, plainCharacter);
}

/** The ASCII character that an invisible tag character stands for. */
export function untagged(character: string): string | undefined {
  const code = (character.codePointAt(0) ?? 0) - 0xe0000;
  return code >= 0x20 && code < 0x7f ? String.fromCharCode(code) : undefined;
}

function plainCharacter(character: string): string {
  const bare = untagged(character) ?? fold(character).normalize("NFKD").replace(/\p{M}/gu, "");
  if (bare < "\x80" || !/^\p{L}$/u.test(bare)) return bare;
  const prototypes = [bare, bare.toUpperCase()].map((variant) => confusables()[variant] ?? "");
  return prototypes.find((prototype) => /^[a-z]$/i.test(prototype))?.toLowerCase() ?? bare;
}
