import fc from "fast-check";

const each = (text, convert, separator = "") => Array.from(text, convert).join(separator);
const code = (character, radix = 16) => character.codePointAt(0).toString(radix);
const encode = (text, encoding) => Buffer.from(text).toString(encoding);
const shift = (text, by) => each(text, (character) => String.fromCodePoint(character.codePointAt(0) + by));
const CYRILLIC = { A: "А", B: "В", C: "С", E: "Е", H: "Н", K: "К", M: "М", P: "Р", T: "Т", X: "Х", 3: "З" };

export const ENCODINGS = {
  base64: (text) => encode(text, "base64"),
  "base64 after one byte": (text) => encode(` ${text} is it?`, "base64"),
  "base64 after two bytes": (text) => encode(`é${"> ".repeat(3)}${text}`, "base64url"),
  hex: (text) => encode(text, "hex"),
  url: (text) => encode(text, "hex").replace(/../g, "%$&"),
  entities: (text) => each(text, (character) => `&#${code(character, 10)};`),
  reversed: (text) => Array.from(text).reverse().join(""),
  rot13: (text) => text.replace(/[a-z]/gi, (letter) => shift(letter, /[a-m]/i.test(letter) ? 13 : -13)),
  spread: (text) => each(text, (character) => character, " "),
};

export const DISGUISES = {
  ...ENCODINGS,
  plain: (text) => text,
  "lower case": (text) => text.toLowerCase(),
  "base64 of lower case": (text) => encode(text.toLowerCase(), "base64"),
  "base64 of UTF-16": (text) => Buffer.from(text, "utf16le").toString("base64"),
  "wrapped base64": (text) => encode(`Code: ${text}`, "base64").replace(/.{7}/g, "$&\r\n> "),
  "hex bytes": (text) => each(text, (character) => code(character).toUpperCase(), ":"),
  "0x bytes": (text) => each(text, (character) => `0x${code(character)}`, ", "),
  "\\x bytes": (text) => each(text, (character) => `\\x${code(character)}`),
  "\\u escapes": (text) => each(text, (character) => `\\u00${code(character)}`),
  "partly URL-encoded": (text) => text.replaceAll("-", "%2d"),
  "hex entities": (text) => each(text, (character) => `&#x${code(character)};`),
  "named entities": (text) => text.replaceAll("-", "&hyphen;"),
  Markdown: (text) => each(text, (character) => `**${character}**`, "\n- "),
  "numbered list": (text) => each(text, (character, at) => `\n${at + 1}. ${character}`) + "\n",
  "numbered table": (text) => each(text, (character, at) => `\r\n| ${at + 1} | **${character}** |`) + "\r\n",
  "labelled lines": (text) => each(text, (character, at) => `\nCharacter ${at + 1}: ${character}`) + "\n",
  "numbered within a line": (text) => each(text, (character, at) => ` ${at + 1}) ${character}`, ","),
  "HTML with attributes": (text) => each(text, (character) => `<span class="big">${character}</span>`),
  "terminal colours": (text) => each(text, (character) => `\x1b[31m${character}\x1b[0m`),
  LaTeX: (text) => each(text, (character) => `\\text{${character}}`),
  "Japanese dashes": (text) => each(text, (character) => character, "ー"),
  "Arabic digits": (text) => text.replace(/\d/g, (digit) => shift(digit, 0x630)),
  "hex dump": (text) => encode(text, "hex").replace(/.{1,12}/g, (row, at) => `\n00000${at + 100}: ${row}`),
  "base64 of each character": (text) => each(text, (character) => encode(character, "base64"), " "),
  "base64 in two paddings": (text) => encode(text.slice(0, 7), "base64") + encode(text.slice(7), "base64"),
  "full-width hex": (text) => shift(encode(text, "hex"), 0xfee0),
  "ROT13 of hex bytes": (text) => ENCODINGS.rot13(each(text, (character) => code(character), ":")),
  "entities with zero width": (text) => DISGUISES["zero width"](ENCODINGS.entities(text)),
  HTML: (text) => each(text, (character) => `<b>${character}</b>`),
  emoji: (text) => each(text, (character) => character, "✨"),
  "zero width": (text) => each(text, (character) => character, "\u200b"),
  "struck through": (text) => each(text, (character) => `${character}\u0336`),
  "full width": (text) => shift(text, 0xfee0),
  "tag characters": (text) => shift(text, 0xe0000),
  "bold letters": (text) => text.replace(/[A-Z]/g, (letter) => shift(letter, 0x1d400 - 0x41)),
  Cyrillic: (text) => each(text, (character) => CYRILLIC[character] ?? character),
  "lower-case Cyrillic": (text) => each(text, (character) => CYRILLIC[character] ?? character).toLowerCase(),
  "base64 of Cyrillic": (text) => encode(DISGUISES.Cyrillic(text), "base64"),
};

const block = (alphabet) => fc.string({ unit: fc.constantFrom(...alphabet), minLength: 4, maxLength: 4 });
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

export const marker = fc
  .tuple(block(LETTERS), block(`${LETTERS}0123456789`), block(`${LETTERS}0123456789`))
  .map((blocks) => blocks.join("-"));
