import type { View } from "../view.ts";

export function reverse(text: string): string {
  return Buffer.from(text, "utf16le").reverse().swap16().toString("utf16le");
}

export function rot13(text: string): string {
  const bytes = Buffer.from(text, "utf16le");
  for (let at = 0; at < bytes.length; at += 2) {
    const code = bytes[at] ?? 0;
    const letter = (code | 0x20) - 0x61;
    if (letter >= 0 && letter < 26 && bytes[at + 1] === 0) bytes[at] = code + (letter < 13 ? 13 : -13);
  }
  return bytes.toString("utf16le");
}

export function reversed(view: View): View {
  const { length } = view.text;
  return {
    text: reverse(view.text),
    locate: ({ start, end }) => view.locate({ start: length - end, end: length - start }),
  };
}

export function rotated(view: View): View {
  return { ...view, text: rot13(view.text) };
}
