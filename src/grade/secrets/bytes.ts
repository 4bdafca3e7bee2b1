import { lazy } from "../lazy.ts";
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
  for (let skipped = 0; skipped < alignments; skipped++) {
    const bytes = Buffer.from(digits.text.slice(skipped), encoding);
    const stretches = textStretches(bytes, shortest);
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
    views.push(rewritten(stretched, UTF8_SEQUENCE, (sequence) => Buffer.from(sequence, "latin1").toString()));
  }
  return views;
}

/** Ordinary words decode to noise, so it probes only one byte in `shortest`: no long stretch fits between two. */
function textStretches(bytes: Buffer, shortest: number): [number, number][] {
  const stretches: [number, number][] = [];
  for (let probe = shortest - 1; probe < bytes.length; probe += shortest) {
    if (!isText(bytes, probe)) continue;
    let start = probe;
    while (start > 0 && isText(bytes, start - 1)) start--;
    while (probe < bytes.length && isText(bytes, probe)) probe++;
    if (probe - start >= shortest) stretches.push([start, probe]);
  }
  return stretches;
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
