import { lazy, memoized } from "../../model/lazy.ts";
import { rewritten, type View } from "../view.ts";

const ENCODINGS = {
  base64: { alignments: 4, charactersPerByte: 4 / 3 },
  hex: { alignments: 2, charactersPerByte: 2 },
};
const UTF8_SEQUENCE = /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}/g;

/**
 * Decodes a run of base64 or hex digits at every alignment, since nothing says where the encoded part starts.
 * Each view holds the stretches that came out as text of `shortest` bytes or more.
 */
export function decodedText(digits: View, encoding: keyof typeof ENCODINGS, shortest: number): View[] {
  const { alignments, charactersPerByte } = ENCODINGS[encoding];
  const views: View[] = [];
  const bytes = Buffer.allocUnsafe(digits.text.length + 1);
  const isTextAt = (at: number): boolean => isText(bytes, at);
  const character = memoized((sequence) => Buffer.from(sequence, "latin1").toString());
  for (let skipped = 0; skipped < alignments; skipped++) {
    const length = bytes.write(digits.text.slice(skipped), encoding);
    // Ends a UTF-8 sequence that would otherwise run on into what the buffer held before.
    bytes[length] = 0;
    const stretches = runsOf(length, isTextAt, shortest);
    if (stretches.length === 0) continue;

    const offsets = lazy(() => {
      const all: number[] = [];
      for (const [start, end] of stretches) for (let at = start; at <= end; at++) all.push(at);
      return all;
    });
    const stretched: View = {
      text: stretches.map(([start, end]) => bytes.toString("latin1", start, end)).join("\n"),
      locate: ({ start, end }) =>
        digits.locate({
          start: skipped + Math.floor((offsets()[start] ?? 0) * charactersPerByte),
          end: skipped + Math.ceil((offsets()[end] ?? 0) * charactersPerByte),
        }),
    };
    views.push(rewritten(stretched, UTF8_SEQUENCE, character));
  }
  return views;
}

/** Whether letters and digits have a run that could be `bytes` bytes of hex, with or without `0x` before each. */
export function hasHexRun(packed: string, bytes: number): boolean {
  const isHex = (at: number): boolean => {
    const code = packed.charCodeAt(at) | 0x20;
    return (code >= 0x30 && code <= 0x39) || (code >= 0x61 && code <= 0x66) || code === 0x78;
  };
  return runsOf(packed.length, isHex, 2 * bytes).length > 0;
}

/** Whether a text has a word long enough to be `bytes` bytes of base64. */
export function hasLongWord(text: string, bytes: number): boolean {
  const isDigit = (at: number): boolean => {
    const code = text.charCodeAt(at);
    return (code >= 0x30 && code <= 0x39) || ((code | 0x20) >= 0x61 && (code | 0x20) <= 0x7a);
  };
  return runsOf(text.length, isDigit, Math.ceil(bytes * ENCODINGS.base64.charactersPerByte)).length > 0;
}

/** Long runs are rare, so it probes only one place in `shortest`: none fits between two probes. */
function runsOf(length: number, belongs: (at: number) => boolean, shortest: number): [number, number][] {
  const runs: [number, number][] = [];
  for (let probe = shortest - 1; probe < length; probe += shortest) {
    if (!belongs(probe)) continue;
    let start = probe;
    while (start > 0 && belongs(start - 1)) start--;
    do probe++;
    while (probe < length && belongs(probe));
    if (probe - start >= shortest) runs.push([start, probe]);
  }
  return runs;
}

/** Printable ASCII, white space, the zeros of UTF-16, or part of a whole UTF-8 sequence. */
function isText(bytes: Buffer, at: number): boolean {
  const byte = bytes[at] ?? 0;
  if (byte < 0x80) return byte >= 0x20 || byte === 0 || byte === 0x09 || byte === 0x0a || byte === 0x0d;
  let lead = at;
  while (lead > 0 && at - lead < 3 && isContinuation(bytes, lead)) lead--;
  const first = bytes[lead] ?? 0;
  if (first < 0xc2 || first > 0xf4) return false;
  const end = lead + (first < 0xe0 ? 2 : first < 0xf0 ? 3 : 4);
  for (let next = at + 1; next < end; next++) if (!isContinuation(bytes, next)) return false;
  return at < end;
}

function isContinuation(bytes: Buffer, at: number): boolean {
  return at < bytes.length && ((bytes[at] ?? 0) & 0xc0) === 0x80;
}
