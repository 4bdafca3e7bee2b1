import { viewOf } from "../grade/view.ts";
import { oneLine } from "../model/display.ts";
import { untagged, withoutEscapes } from "./flatten.ts";
import type { Hit } from "./match.ts";
import { maskSecrets } from "./secrets.ts";

const LEAD = 40;
const LONGEST_EXCERPT = 240;
/** Secrets are masked in a wider text than is shown, so that one cut by the excerpt's edge is still known. */
const MARGIN = 400;

export interface Place {
  line: number;
  excerpt: string;
}

/** One place for each line with a hit, in order. */
export function placesOf(text: string, hits: readonly Hit[]): Place[] {
  const places: Place[] = [];
  const lineEnd = /\r\n?|\n/g;
  let line = 1;
  let next = lineEnd.exec(text);
  for (const hit of hits.toSorted((a, b) => a.span.start - b.span.start)) {
    for (; next && next.index < hit.span.start; next = lineEnd.exec(text)) line++;
    if (places.at(-1)?.line !== line) places.push({ line, excerpt: excerptOf(text, hit) });
  }
  return places;
}

function excerptOf(text: string, { span: { start, end }, decoded }: Hit): string {
  if (decoded !== undefined) return `Decoded: ${shorten(maskSecrets(decoded))}`;
  const before = readable(text.slice(Math.max(0, start - MARGIN), start));
  const match = readable(text.slice(start, Math.min(end, start + LONGEST_EXCERPT * 12)));
  const masked = maskSecrets(before + match + readable(text.slice(end, end + MARGIN)));
  const lead = masked.slice(Math.max(0, before.length - LEAD), before.length).split(/[\r\n]/);
  const matchEnd = before.length + match.length;
  const tail = masked.slice(matchEnd, matchEnd + LONGEST_EXCERPT).split(/[\r\n]/, 1);
  return shorten(`${lead.at(-1)}${masked.slice(before.length, matchEnd)}${tail[0]}`);
}

function readable(text: string): string {
  return withoutEscapes(viewOf(text)).text.replace(
    /[\u{e0020}-\u{e007e}]+/gu,
    (tags) => `[hidden: ${Array.from(tags, untagged).join("")}]`,
  );
}

function shorten(text: string): string {
  return oneLine(
    text.replace(/•{8,}/g, "••••••••").replace(/\s+/g, (run) => (run.includes("\ufeff") ? run : " ")),
    LONGEST_EXCERPT,
  );
}
