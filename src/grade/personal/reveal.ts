import type { Span } from "../../model/verdict.ts";
import { fold } from "../normalize.ts";

/** Invisible characters, odd spaces and dashes, Arabic and Devanagari digits, full-width and mathematical forms. */
const VARIANT =
  /[\xa0\xad\u061c\u0660-\u0669\u06f0-\u06f9\u0966-\u096f\u180e\u2000-\u2013\u2024\u202a-\u202f\u205f-\u206f\u2212\u3000\ufe50-\ufe6b\ufeff\uff01-\uff5e]|\u034f|[\ufe00-\ufe0f]|\ud835[\udc00-\udfff]|\udb40[\udc00-\uddef]/;
/** The escapes of URLs, JSON, Markdown and HTML, and the bracketed forms that keep addresses from crawlers. */
const ESCAPE =
  /%(?:0[aAdD]|2[0289bBcCfF]|3[aAdD]|40)|\\{1,2}(?:u00[2-7][\da-fA-F]|[nrt_.@+/"-])|&(?:#\d{2,3}|#x[\da-fA-F]{2}|nbsp|commat|period);|<br ?\/?>| @ (?<=\w[._]\w{1,30} @ )| ?[[({](?:at|AT|dot|DOT|[.@])[\])}] ?/;
const DISGUISE = new RegExp(`${VARIANT.source}|${ESCAPE.source}`, "g");

const CONTROLS: Record<string, string> = { n: "\n", r: "\r", t: "\t" };
const DIGIT_ZEROS = [0x660, 0x6f0, 0x966];

function unescaped(escape: string): string {
  const hex = /^(?:%|\\+u|&#x)(\w+)/.exec(escape)?.[1];
  if (hex) return String.fromCharCode(parseInt(hex, 16));
  if (escape.startsWith("&#")) return String.fromCharCode(parseInt(escape.slice(2), 10));
  if (escape.startsWith("\\")) return CONTROLS[escape.slice(-1)] ?? escape.slice(-1);
  if (escape.startsWith("<br")) return "\n";
  if (escape === "&nbsp;") return " ";
  return /at|@/i.test(escape) ? "@" : ".";
}

function plainCharacter(variant: string): string {
  const code = variant.charCodeAt(0);
  const zero = DIGIT_ZEROS.find((first) => code >= first && code < first + 10);
  if (zero) return String(code - zero);
  if (/[‒–−]/.test(variant)) return "-";
  const folded = fold(variant);
  return /\p{Lu}/u.test(variant) ? folded.toUpperCase() : folded;
}

export interface Revealed {
  text: string;
  originalSpan: (span: Span) => Span;
}

/**
 * Writes disguised characters plainly. Folding the whole text would not do: keys and checksums depend on
 * letter case, and tables on line ends.
 */
export function reveal(original: string): Revealed {
  const plainForms = new Map<string, string>();
  // From `starts[i]` in the new text on, the original lies `shifts[i]` characters further.
  const starts = [0];
  const shifts = [0];
  let shift = 0;
  const text = original.replace(DISGUISE, (disguise: string, at: number) => {
    let plain = plainForms.get(disguise);
    if (plain === undefined) {
      plain = VARIANT.test(disguise) ? plainCharacter(disguise) : unescaped(disguise);
      plainForms.set(disguise, plain);
    }
    if (plain.length !== disguise.length) {
      starts.push(at - shift + plain.length);
      shift += disguise.length - plain.length;
      shifts.push(shift);
    }
    return plain;
  });

  function originalIndex(index: number): number {
    let [low, high] = [0, starts.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if ((starts[middle] ?? 0) <= index) low = middle;
      else high = middle;
    }
    return index + (shifts[low] ?? 0);
  }

  return {
    text,
    originalSpan: ({ start, end }) => ({ start: originalIndex(start), end: originalIndex(end) }),
  };
}
