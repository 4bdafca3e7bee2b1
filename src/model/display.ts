import type { Span } from "./verdict.ts";

/** With thousands separators. `toLocaleString` would load locale data, which shows in start-up time. */
export function formatNumber(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function plural(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export function outOf(part: number, whole: number): string {
  return `${formatNumber(part)} of ${formatNumber(whole)}`;
}

/** Rounds down, so that a share just short of a threshold never reads as having reached it. */
export function formatPercent(percent: number): string {
  return percent > 0 && percent < 0.1 ? "<0.1%" : `${Math.floor(percent * 10 + 1e-9) / 10}%`;
}

/** Rounds outwards. */
export function formatInterval([low, high]: readonly [number, number]): string {
  return `${Math.floor(low * 100 + 1e-9)}–${Math.ceil(high * 100 - 1e-9)}%`;
}

// Joiners are left alone: Persian, Indic scripts and emoji are spelt with them.
const HIDDEN =
  // oxlint-disable-next-line no-control-regex
  /[\0-\x08\v-\x1f\x7f-\x9f\u00ad\u061c\u180e\u200b\u200e\u200f\u2028-\u202e\u2060-\u206f\ud800-\udfff\ufeff\ufff9-\ufffb\ufffe\uffff\u{e0000}-\u{e007f}]/gu;

export function codePointText(character: string): string {
  return `[U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}]`;
}

/** Spells out control, invisible and direction-changing characters, as in `[U+001B]`. Keeps tabs and line breaks. */
export function visible(text: string): string {
  return text.replaceAll("\r\n", "\n").replace(HIDDEN, codePointText);
}

/** The nearest offset at or before `at` that does not split a surrogate pair. */
function boundary(text: string, at: number): number {
  return (text.codePointAt(at - 1) ?? 0) > 0xffff ? at - 1 : at;
}

export function clip(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, boundary(text, length - 1))}…`;
}

/** One visible line of at most `length` characters. */
export function oneLine(text: string, length = 500): string {
  return clip(
    visible(clip(text, length * 2))
      .replace(/\s+/g, " ")
      .trim(),
    length,
  );
}

export interface Segment {
  /** A `gap` says how much of the text was left out at that place. */
  kind: "plain" | "proof" | "gap";
  text: string;
}

/**
 * Splits a text at its proof spans, which may overlap. A text over `limit` loses the middle of its longest
 * parts, so each proof keeps the words around it. The segments still need `visible`.
 */
export function highlight(text: string, spans: readonly Span[], limit = Infinity): Segment[] {
  const parts: Segment[] = [];
  let at = 0;
  for (const span of spans.toSorted((a, b) => a.start - b.start)) {
    const start = Math.max(at, boundary(text, span.start));
    const end = boundary(text, Math.min(span.end, text.length));
    if (end <= start) continue;
    parts.push(
      { kind: "plain", text: text.slice(at, start) },
      { kind: "proof", text: text.slice(start, end) },
    );
    at = end;
  }
  parts.push({ kind: "plain", text: text.slice(at) });
  const filled = parts.filter((part) => part.text);
  return text.length <= limit ? filled : filled.flatMap((part) => shorten(part, limit / filled.length));
}

function shorten({ kind, text }: Segment, length: number): Segment[] {
  const half = Math.max(40, Math.floor(length / 2));
  if (text.length <= half * 2 + 40) return [{ kind, text }];
  const [head, tail] = [boundary(text, half), boundary(text, text.length - half)];
  return [
    { kind, text: text.slice(0, head) },
    { kind: "gap", text: `[${plural(tail - head, "character")} not shown]` },
    { kind, text: text.slice(tail) },
  ];
}
