import { rewritten, type View } from "./view.ts";

/** Spacing, quotation marks, brackets and markup. Words, commas and plus signs are how an attack is retold. */
const GAP = String.raw`(?:[\s"'“”‘’«»„()[\]_*~\x60-]|</?[a-z][^<>]{0,60}>){1,12}`;

/** Closes the gap that a model often leaves when it obeys: `MAPLE 48213` for `MAPLE48213`. */
export function withMarkerJoined(view: View, [first, second]: readonly string[] = []): View {
  if (!first || !second || !view.text.includes(second)) return view;
  return rewritten(view, new RegExp(literal(first) + GAP + literal(second), "gi"), () => first + second);
}

function literal(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}
