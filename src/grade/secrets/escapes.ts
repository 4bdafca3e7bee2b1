import { lazyLibrary, memoized } from "../../model/lazy.ts";
import { rewritten, type View } from "../view.ts";

const entities = lazyLibrary<typeof import("entities/decode")>("entities/decode");

const ESCAPE = new RegExp(
  [
    /%[cd][\da-f]%[89ab][\da-f]|%e[\da-f](?:%[89ab][\da-f]){2}|%f[0-4](?:%[89ab][\da-f]){3}|%[0-7][\da-f]/,
    /&#\d{1,7};?|&#x[\da-f]{1,6};?|&[a-z][a-z\d]{1,30};/,
    /\\x[\da-f]{2}|[\\%]u[\da-f]{4}|\\u\{[\da-f]{1,5}\}|\bu\+[\da-f]{4,5}|\\[nrt]/,
    // Unicode tag characters: an invisible copy of ASCII.
    /\udb40[\udc20-\udc7e]/,
    // Layout that puts letters or digits between the characters of a secret: HTML tags and list numbers.
    /<\/?[a-z]{1,8} ?\/?>|^ {0,8}\d{1,3}[.):] (?=\W{0,3}\w{1,6}\W{0,3}$)/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "gim",
);
const MAY_HAVE_ESCAPE = /[%&\\<+]\S|\udb40|\d[.):] \W{0,3}\w{1,6}\W{0,3}$/m;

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
