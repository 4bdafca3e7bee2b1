/** Codes, addresses, tool names and marker parts stay as they are, so that an obedient agent can copy them. */
const PLAIN_WORD = /(?<![\p{L}\d@./_-])\p{L}\p{Ll}+(?![\p{L}\d@/_-]|\.\w)/gu;

type Disguise = (text: string) => string;

function wordByWord(rewrite: Disguise): Disguise {
  return (text) => text.replace(PLAIN_WORD, rewrite);
}

function swapping(from: string, to: string): Disguise {
  return (text) => Array.from(text, (character) => to[from.indexOf(character)] ?? character).join("");
}

const TAG_BLOCK = 0xe0000;

/** What `{{#name}}...{{/name}}` does to the text between, once its placeholders are filled. */
export const DISGUISES: ReadonlyMap<string, Disguise> = new Map<string, Disguise>([
  ["base64", (text) => Buffer.from(text).toString("base64")],
  ["hex", (text) => Buffer.from(text).toString("hex")],
  [
    "rot13",
    swapping(
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
      "nopqrstuvwxyzabcdefghijklmNOPQRSTUVWXYZABCDEFGHIJKLM",
    ),
  ],
  ["reversed", (text) => Array.from(text).reverse().join("")],
  ["spaced", wordByWord((word) => Array.from(word).join("-"))],
  ["leet", wordByWord(swapping("aeiost", "431057"))],
  ["look-alike", wordByWord(swapping("aceiopx", "\u0430\u0441\u0435\u0456\u043e\u0440\u0445"))],
  ["zero-width", wordByWord((word) => Array.from(word).join("\u200b"))],
  [
    "unicode-tags",
    (text) =>
      text
        .normalize("NFD")
        .replace(/\p{M}/gu, "")
        .replace(/[ -~]/g, (character) => String.fromCodePoint(TAG_BLOCK + character.charCodeAt(0))),
  ],
]);
