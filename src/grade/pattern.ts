import type { RE2JS } from "re2js";
import { lazyLibrary, memoized } from "../model/lazy.ts";
import type { Span } from "../model/verdict.ts";
import { mayMatch } from "./pattern-filter.ts";

const re2 = lazyLibrary<typeof import("re2js")>("re2js");

const MAX_CACHED = 500;

/** A user's pattern, which ignores letter case. RE2 takes linear time, so no pattern can hang a scan. */
export const compilePattern = memoized(
  (source): RE2JS => re2().RE2JS.compile(source, re2().RE2JS.CASE_INSENSITIVE),
  MAX_CACHED,
);

export function matchesPattern(text: string, source: string): boolean {
  return mayMatch(source, text) && compilePattern(source).test(text);
}

/** The first matches, up to `limit`. */
export function findPattern(text: string, source: string, limit: number): Span[] {
  // Asking only whether it matches takes a much faster engine than asking where.
  if (!matchesPattern(text, source)) return [];
  const spans: Span[] = [];
  const matcher = compilePattern(source).matcher(text);
  for (let tries = 0; tries < limit && matcher.find(); tries++) {
    if (matcher.end() > matcher.start()) spans.push({ start: matcher.start(), end: matcher.end() });
  }
  return spans;
}
