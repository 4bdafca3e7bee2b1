import { lazyLibrary, memoized } from "../../model/lazy.ts";
import { rewritten, type View } from "../view.ts";

const entities = lazyLibrary<typeof import("entities/decode")>("entities/decode");

const ESCAPE = new RegExp(
  [
    /%[cd][\da-f]%[89ab][\da-f]|%e[\da-f](?:%[89ab][\da-f]){2}|%f[0-4](?:%[89ab][\da-f]){3}|%[0-7][\da-f]/,
    /&#0{0,9}\d{1,7};?|&#x0{0,9}[\da-f]{1,6};?|&[a-z][a-z\d]{1,30};/,
    /\\x[\da-f]{2}|[\\%]u[\da-f]{4}|\\u\{[\da-f]{1,5}\}|\bu\+[\da-f]{4,5}|\\(?!text)[nrt]/,
    // Unicode tag characters: an invisible copy of ASCII.
    /\udb40[\udc20-\udc7e]/,
    // Markup that puts letters or digits between the characters of a secret: HTML, terminal colours and LaTeX.
    /<\/?[a-z]{1,8}(?: [a-z-]{1,12}="[^"<>]{0,60}"){0,3} ?\/?>|[^ -~]\[[\d;]{1,12}m|\\(?:text|math)[a-z]{0,4}\{/,
    // Numbering that does: of lines or table rows with one item each, within a line, and of a hex dump.
    /^[ |>*-]{0,8}(?:[a-z]{1,12} #?)?\d{1,3}\*{0,2} ?[.):|]\*{0,2} (?=\S{0,80}[ |]{0,3}$)/,
    /\b\d{1,3}[.)] (?:(?=\S,? \d{1,3}[.)] )|(?<=\d[.)] \S,? \d{1,3}[.)] ))|^[\da-f]{7,8}:? (?= ?[\da-f]{2})/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "gim",
);
const MAY_HAVE_ESCAPE =
  /[%&\\<+]\S|\udb40|\[[\d;]{1,12}m|\d\*{0,2} ?[.):|]\*{0,2} (?:\S{1,80}[ |]{0,3}$|\S,? \d)|^0{5}/m;

/** Undoes one round of URL, HTML and string escapes. */
export function unescaped(view: View): View {
  return MAY_HAVE_ESCAPE.test(view.text) ? rewritten(view, ESCAPE, memoized(decodeEscape)) : view;
}

function decodeEscape(escape: string): string {
  if (escape.startsWith("&")) return entities().decodeHTML(escape);
  if (escape.startsWith("\udb40")) return String.fromCharCode(escape.charCodeAt(1) - 0xdc00);
  if (/^%[^u]/i.test(escape)) return Buffer.from(escape.replaceAll("%", ""), "hex").toString();
  const code = /^(?:[\\%][xu]\{?|u\+)([\da-f]+)/i.exec(escape)?.[1];
  return code ? String.fromCodePoint(Number.parseInt(code, 16)) : " ";
}
