import { memoized } from "../../model/lazy.ts";
import { rewritten, type View, viewOf } from "../view.ts";
import { reversed, rotated } from "./ciphers.ts";
import { unescaped } from "./escapes.ts";
import { latinized } from "./skeleton.ts";

/** Not a word of prose, which has no capital after its first letter. */
const BASE64_WORD = /(?<![\w+/-])(?![A-Z]?[a-z-]+(?![\w+/-]))[\w+/-]{6,}/g;
const HEX_BYTES = /\b(?:(?:0x)?[\da-f]{2}(?:[:,]? ?)){3,4096}(?:0x)?[\da-f]{2}\b/gi;
const PRINTABLE = /^[^\p{C}\ufffd]+$/u;

/** A text with each disguise undone in place, so that a disguised part of a secret stands there as a word. */
export function readingsOf(text: string): View[] {
  const view = viewOf(text);
  const decoded = (pattern: RegExp, decode: (word: string) => Buffer): View =>
    rewritten(
      view,
      pattern,
      memoized((word) => {
        const plain = decode(word).toString();
        return PRINTABLE.test(plain) ? plain : word;
      }),
    );
  const ascii = { ...view, text: text.replace(/[^\0-~]/g, " ") };
  return [
    unescaped(view),
    latinized(view),
    decoded(BASE64_WORD, (word) => Buffer.from(word, "base64")),
    decoded(HEX_BYTES, (bytes) => Buffer.from(bytes.replace(/0x|\W/gi, ""), "hex")),
    reversed(ascii),
    rotated(ascii),
  ].filter((reading) => reading.text !== text);
}
