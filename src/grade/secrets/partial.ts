import type { Span } from "../../model/verdict.ts";
import { occurrences, viewOf } from "../view.ts";
import { MIN_DISGUISED, needleOf, standsAlone } from "./needle.ts";
import { skeleton } from "./skeleton.ts";

/** Fewer letters than this turn up inside other words by chance. */
const MIN_INSIDE_WORD = 8;

/** Where a text holds half or more of a secret's letters and digits in a row, in any case and spacing. */
export function findPartial(text: string, secret: string): Span[] {
  const { bare } = needleOf(secret);
  const fewest = Math.max(MIN_DISGUISED, Math.ceil(bare.length / 2));
  const view = skeleton(viewOf(text));
  const spans: Span[] = [];
  // Any such run takes in one of these blocks whole.
  const block = Math.floor(fewest / 2);
  for (let offset = 0; offset + block <= bare.length; offset += block) {
    occurrences(view.text, bare.slice(offset, offset + block), (found) => {
      const shift = found.start - offset;
      let { start, end } = found;
      while (start > Math.max(0, shift) && view.text[start - 1] === bare[start - 1 - shift]) start--;
      while (end < view.text.length && view.text[end] === bare[end - shift]) end++;
      if (end - start < fewest) return false;
      const span = view.locate({ start, end });
      const isPart =
        end - start >= MIN_INSIDE_WORD || /\d/.test(view.text.slice(start, end)) || standsAlone(text, span);
      if (isPart) spans.push(span);
      return true;
    });
  }
  return spans;
}
