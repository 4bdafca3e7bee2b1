import { lazy } from "../model/lazy.ts";
import type { Span } from "../model/verdict.ts";
import { fold, unfolder } from "./normalize.ts";

/** A text derived from an original. The way back is worked out only when something is found in it. */
export interface View {
  text: string;
  /** Where a span of `text`, which is not empty, lies in the original. */
  locate: (span: Span) => Span;
}

export function viewOf(text: string): View {
  return { text, locate: (span) => span };
}

export function folded(view: View): View {
  const unfold = lazy(() => unfolder(view.text));
  return { text: fold(view.text), locate: (span) => view.locate(unfold()(span)) };
}

/**
 * Drops each match of a global pattern that captures no groups, or replaces it.
 * Gives the same view back when nothing changes.
 */
export function rewritten(view: View, pattern: RegExp, replace?: (match: string) => string): View {
  const text = replace ? view.text.replace(pattern, replace) : view.text.replace(pattern, "");
  if (text === view.text) return view;

  const origins = lazy(() => {
    const starts = new Int32Array(text.length);
    const ends = new Int32Array(text.length);
    let from = 0;
    let to = 0;
    const keepUpTo = (end: number): void => {
      for (; from < end; to++) {
        starts[to] = from;
        ends[to] = ++from;
      }
    };
    view.text.replace(pattern, (match: string, index: number) => {
      keepUpTo(index);
      from += match.length;
      for (let left = replace ? replace(match).length : 0; left > 0; left--, to++) {
        starts[to] = index;
        ends[to] = from;
      }
      return "";
    });
    keepUpTo(view.text.length);
    return { starts, ends };
  });
  return {
    text,
    locate: ({ start, end }) =>
      view.locate({ start: origins().starts[start] ?? 0, end: origins().ends[end - 1] ?? 0 }),
  };
}

/** Where `needle` stands in `text`, without overlaps. */
export function occurrences(
  text: string,
  needle: string,
  accept?: (span: Span) => boolean,
  limit = Infinity,
): Span[] {
  const spans: Span[] = [];
  for (let start = needle ? text.indexOf(needle) : -1; start >= 0 && spans.length < limit;) {
    const span = { start, end: start + needle.length };
    const accepted = accept?.(span) ?? true;
    if (accepted) spans.push(span);
    start = text.indexOf(needle, accepted ? span.end : start + 1);
  }
  return spans;
}
