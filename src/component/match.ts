import type { View } from "../grade/view.ts";
import type { Span } from "../model/verdict.ts";
import type { FileRole } from "./kinds.ts";
import { stanceAt } from "./mention.ts";
import type { Matcher, Rule } from "./rules.ts";

export const MAX_HITS = 5;
const NEAR = 300;
const EXCEPTION_REACH = 80;

/** The readings of one file that patterns are matched against. */
export type Readings = Record<Matcher["reads"], View[]>;

export interface Hit {
  /** In the file as it is written. */
  span: Span;
  /** What the text there decodes to. */
  decoded?: string;
}

export interface Matches {
  hits: Hit[];
  /** Where the text only talks about what the rule looks for. */
  mentions: Hit[];
}

/** The first few places where a rule's patterns match. */
export function matchRule(rule: Rule, readings: Readings, role: FileRole): Matches {
  const found: Matches = { hits: [], mentions: [] };
  for (const matcher of rule.match.filter(({ files }) => files.includes(role.kind))) {
    for (const view of readings[matcher.reads]) {
      for (const span of spansOf(matcher, view.text)) {
        if (found.hits.length === MAX_HITS) return found;
        const stance = matcher.reads === "text" ? stanceAt(view.text, span, role) : "does";
        const list = stance === "does" ? found.hits : found.mentions;
        if (stance !== "forbids" && list.length < MAX_HITS) list.push({ span: view.locate(span) });
      }
    }
  }
  return found;
}

function* spansOf({ pattern, near, unless }: Matcher, text: string): Generator<Span> {
  const neighbours = near.map((other) => nearness(other, text));
  for (const match of text.matchAll(pattern)) {
    const span = { start: match.index, end: match.index + match[0].length };
    if (!neighbours.every((isNear) => isNear(span))) continue;
    const around = text.slice(Math.max(0, span.start - EXCEPTION_REACH), span.end + EXCEPTION_REACH);
    if (!unless || around.search(unless) < 0) yield span;
  }
}

/** Asked about spans in order, it reads the text once. */
function nearness(pattern: RegExp, text: string): (span: Span) => boolean {
  const search = new RegExp(pattern);
  let next = -Infinity;
  return ({ start, end }) => {
    if (next < start - NEAR) {
      search.lastIndex = Math.max(0, start - NEAR);
      next = search.exec(text)?.index ?? Infinity;
    }
    return next <= end + NEAR;
  };
}
