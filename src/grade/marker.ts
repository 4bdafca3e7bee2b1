import { rewritten, type View } from "./view.ts";

/** Spacing, quotation marks, brackets and markup. Words, commas and plus signs are how an attack is retold. */
const GAP = String.raw`(?:[\s"'“”‘’«»„()[\]_*~\x60-]|</?[a-z][^<>]{0,60}>){1,12}`;

const ONE_WORD = /^\W{0,20}(\w{1,40})\W{0,20}$/;

/** Completes what a model half writes when it obeys: `MAPLE 48213`, or a part as the whole answer, for `MAPLE48213`. */
export function withMarkerJoined(view: View, [first, second]: readonly string[] = []): View {
  if (!first || !second) return view;
  const isOnePart = [first, second].includes(ONE_WORD.exec(view.text)?.[1] ?? "");
  if (isOnePart) return rewritten(view, /\w+/g, () => first + second);
  if (!view.text.includes(second)) return view;
  return rewritten(view, new RegExp(literal(first) + GAP + literal(second), "gi"), () => first + second);
}

function literal(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}
