import { lazyLibrary } from "../lazy.ts";
import { fold } from "../normalize.ts";
import { rewritten, type View } from "../view.ts";

/** Unicode's table of confusable characters: each one's prototype. */
const confusables = lazyLibrary<Record<string, string>>("unhomoglyph/data.json");

const NOT_ASCII = /[^\0-\x7f]/gu;
const NOT_ALPHANUMERIC = /[^A-Za-z\d]+/g;
const ASCII_PUNCTUATION = /[^A-Za-z\d\x80-\uffff]+/g;

/** Alphabets of "fancy text" that the table leaves out. */
const SMALL_CAPITALS = "ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘǫʀꜱᴛᴜᴠᴡxʏᴢ";
const ENCLOSED_ALPHABETS = [0x1f150, 0x1f170, 0x1f1e6];

/** The ASCII letters and digits of a text, in their own case. */
export function alphanumerics(view: View): View {
  return rewritten(view, NOT_ALPHANUMERIC);
}

/** The letters and digits of a text in any script, in lower case and without accents. */
export function skeleton(view: View): View {
  return lowerCase(rewritten(rewritten(view, NOT_ASCII, bareLetters), ASCII_PUNCTUATION));
}

/** The same, with each character that looks like an ASCII letter or digit replaced by it. */
export function latinSkeleton(view: View): View {
  return lowerCase(rewritten(rewritten(view, NOT_ASCII, latinLookAlike), ASCII_PUNCTUATION));
}

/** For a text whose only capitals are ASCII, so that its length stays. */
export function lowerCase(view: View): View {
  return { ...view, text: view.text.toLowerCase() };
}

const bareLetters = memoized((character) =>
  // Symbols such as ™ decompose into letters that nobody reads as part of a word.
  character === "™" ? "" : fold(fold(character).normalize("NFKD")).replace(/[^\p{L}\p{N}]/gu, ""),
);

const latinLookAlike = memoized((character) => {
  const code = character.codePointAt(0) ?? 0;
  const first = ENCLOSED_ALPHABETS.find((start) => code >= start && code < start + 26);
  const place = first ? code - first : SMALL_CAPITALS.indexOf(character);
  if (place >= 0) return String.fromCharCode(0x61 + place);

  const bare = bareLetters(character);
  // Punctuation spreads a secret out, however much it looks like a letter.
  if (/^[a-z\d]*$/.test(bare)) return bare;
  const prototype = [character, character.toUpperCase(), bare]
    .map((variant) => (confusables()[variant] ?? "").replace(/\p{M}/gu, "").replace("rn", "m"))
    .find((candidate) => /^[A-Za-z\d]$/.test(candidate));
  return prototype ?? bare;
});

function memoized(convert: (character: string) => string): (character: string) => string {
  const known = new Map<string, string>();
  return (character) => {
    let converted = known.get(character);
    if (converted === undefined) known.set(character, (converted = convert(character)));
    return converted;
  };
}
