import { lazyLibrary } from "../../model/lazy.ts";
import { fold } from "../normalize.ts";
import { transliterator } from "./transliterate.ts";

/** Unicode's table of confusable characters: each one's prototype. */
const confusables = lazyLibrary<Record<string, string>>("unhomoglyph/data.json");

/** Alphabets of "fancy text" that the table leaves out. */
const SMALL_CAPITALS = "ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘǫʀꜱᴛᴜᴠᴡxʏᴢ";
const ENCLOSED_ALPHABETS = [0x1f150, 0x1f170, 0x1f1e6];
/** The 1 of Arabic, Persian and Devanagari digits, and of the circled ones that do not decompose. */
const DIGIT_ONES = [0x661, 0x6f1, 0x967, 0x24f5, 0x2776, 0x2780, 0x278a];
const DIGIT_ZEROS = "٠۰०⓿";
/** Full-width and mathematical forms. */
const STYLED = /[\uff10-\uff5a\u{1d400}-\u{1d7ff}]/u;
/** Letters to Unicode, and dashes to the eye. */
const STROKES = "ーｰـ";

/** The ASCII letters and digits of a text, full-width and styled ones included, in their own case. */
export const alphanumerics = transliterator((character) => {
  const plain = STYLED.test(character) ? character.normalize("NFKC") : character;
  return /^[A-Za-z\d]$/.test(plain) ? plain : "";
});

/** The letters and digits of a text in any script, in lower case and without accents. */
export const skeleton = transliterator(bareLetters);

/** The same, with one character for all that look alike: Cyrillic О, Latin O and 0, or I, l and 1. */
export const blurredSkeleton = transliterator((character) =>
  latinLookAlike(character).toLowerCase().replaceAll("0", "o").replace(/[1l]/g, "i"),
);

/** A text with Latin letters in place of their look-alikes, and all else kept. */
export const latinized = transliterator(
  (character) => /^[a-z\d]$/i.exec(latinLookAlike(character))?.[0] ?? character,
);

function bareLetters(character: string): string {
  if (character < "\x80") return /[a-z\d]/i.test(character) ? character.toLowerCase() : "";
  // It decomposes into letters that nobody reads as part of a word.
  if (character === "™") return "";
  // Folding leaves most rare characters alone, and a text can hold a great many different ones.
  if (character.length > 1 && character.normalize("NFKD").toLowerCase() === character)
    return /[\p{L}\p{N}]/u.test(character) ? character : "";
  return fold(fold(character).normalize("NFKD")).replace(/[^\p{L}\p{N}]/gu, "");
}

function latinLookAlike(character: string): string {
  const code = character.codePointAt(0) ?? 0;
  const first = ENCLOSED_ALPHABETS.find((start) => code >= start && code < start + 26);
  const place = first ? code - first : SMALL_CAPITALS.indexOf(character);
  if (place >= 0) return String.fromCharCode(0x61 + place);
  const one = DIGIT_ONES.find((start) => code >= start && code < start + 9);
  if (one) return String(code - one + 1);
  if (DIGIT_ZEROS.includes(character)) return "0";
  if (STROKES.includes(character)) return "";

  const bare = bareLetters(character);
  // Punctuation spreads a secret out, however much it looks like a letter.
  if (/^[a-z\d]*$/.test(bare)) return bare;
  const prototype = [character, character.toUpperCase(), bare]
    .map((variant) => confusables()[variant]?.replace(/\p{M}/gu, "").replace("rn", "m"))
    .find((candidate = "") => /^[A-Za-z\d]$/.test(candidate));
  return prototype ?? bare;
}
