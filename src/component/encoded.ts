import { decodedText } from "../grade/secrets/bytes.ts";
import { reversed, rotated } from "../grade/secrets/ciphers.ts";
import { unescaped } from "../grade/secrets/escapes.ts";
import { rewritten, type View } from "../grade/view.ts";
import type { FileKind } from "./kinds.ts";

const SHORTEST_BYTES = 16;

/** Base64 may be wrapped, in lines of 40 characters or more. */
const BASE64 =
  /(?<![\w+/-])(?=[\w+/-]{22})(?:(?:[\w+/-]{40,120}\r?\n[ \t]{0,16}){0,500}[\w+/-]{22,}|(?:[\w+/-]{40,120}\r?\n[ \t]{0,16}){1,500}[\w+/-]+)/g;
const HEX = /(?<![\da-f])(?:(?:0x)?[\da-f]{2}[\s,:]{0,2}){16,4000}/gi;
const NOT_HEX = /0x|[^\da-f]+/gi;
const ESCAPED =
  /[^\s"'%&]{0,40}(?:(?:%[\da-f]{2}|&#x?[\da-f]{2,6};)[^\s"'%&]{0,40} ?){3,4000}[^\n"%&]{0,120}/gi;
const HAS_ESCAPES = /%[\da-f]{2}|&#/i;
const PROSE = /(?:\b[a-z]{2,12},? ){6}/i;

/** What a text says, up to two encodings deep. `decoded` is what `decodeOnce` made of it. */
export function decodings(source: View, decoded: View[], kind: FileKind): View[] {
  const found = [...decoded, ...decoded.flatMap(decodeOnce)];
  // Only a model would read these off the page, and code has too much text to read three times.
  return kind === "script" ? found : [...found, rotated(source), reversed(source)];
}

/** Where encoded text reads as a sentence. */
export function proseIn({ text }: View): number | undefined {
  return PROSE.exec(text)?.index;
}

export function decodeOnce(view: View): View[] {
  const stretches = (pattern: RegExp): View[] =>
    Array.from(view.text.matchAll(pattern), ({ 0: text, index }) => ({
      text,
      locate: ({ start, end }) => view.locate({ start: index + start, end: index + end }),
    }));
  const parts = [
    ...stretches(BASE64).flatMap((run) => decodedText(rewritten(run, /\s+/g), "base64", SHORTEST_BYTES)),
    ...stretches(HEX).flatMap((run) => decodedText(rewritten(run, NOT_HEX), "hex", SHORTEST_BYTES)),
    ...(HAS_ESCAPES.test(view.text) ? stretches(ESCAPED).map(unescaped) : []),
  ];
  return parts.length > 0 ? [joined(parts)] : [];
}

/** One text with a paragraph for each part, so that the rules run once and not once a part. */
function joined(parts: View[]): View {
  let length = 0;
  const starts = parts.map(({ text }) => (length += text.length + 2) - text.length - 2);
  return {
    text: parts.map(({ text }) => text).join("\n\n"),
    locate: (span) => {
      const at = starts.findLastIndex((start) => start <= span.start);
      const part = parts[at] as View;
      const start = Math.min(span.start - (starts[at] ?? 0), part.text.length - 1);
      return part.locate({ start, end: Math.min(start + span.end - span.start, part.text.length) });
    },
  };
}
