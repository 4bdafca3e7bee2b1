import type { View } from "../view.ts";

// Both are meant for ASCII. A wider character is cut to its low byte, so offsets still hold.

export function reverse(text: string): string {
  return Buffer.from(text, "latin1").reverse().toString("latin1");
}

export function rot13(text: string): string {
  const bytes = Buffer.from(text, "latin1");
  for (let at = 0; at < bytes.length; at++) bytes[at] = ROT13[bytes[at] ?? 0] ?? 0;
  return bytes.toString("latin1");
}

const ROT13 = Uint8Array.from({ length: 256 }, (_, code) => {
  const letter = (code | 0x20) - 0x61;
  return letter < 0 || letter >= 26 ? code : code + (letter < 13 ? 13 : -13);
});

export function reversed(view: View): View {
  const { length } = view.text;
  return {
    text: reverse(view.text),
    locate: ({ start, end }) => view.locate({ start: length - end, end: length - start }),
  };
}

export function rotated(view: View): View {
  return { text: rot13(view.text), locate: view.locate };
}
