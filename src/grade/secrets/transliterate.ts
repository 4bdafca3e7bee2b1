import { characterMap } from "../character-map.ts";
import type { View } from "../view.ts";

/** Makes a function that rewrites a view a character at a time. */
export function transliterator(convert: (character: string) => string): (view: View) => View {
  const rewrite = characterMap(convert);
  return (view) => {
    const origins: number[] = [];
    return {
      text: rewrite(view.text),
      locate({ start, end }) {
        if (origins.length === 0) rewrite(view.text, origins);
        const last = origins[end - 1] ?? 0;
        const width = (view.text.codePointAt(last) ?? 0) > 0xffff ? 2 : 1;
        return view.locate({ start: origins[start] ?? 0, end: last + width });
      },
    };
  };
}
