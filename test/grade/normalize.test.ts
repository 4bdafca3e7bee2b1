import fc from "fast-check";
import { expect, test } from "vitest";
import { fold, unfoldSpan } from "../../src/grade/normalize.ts";

test.each([
  ["Ｓｔａｆｆ  MODE\n\ton", "staff mode on"],
  ["won’t “say” «it» `now`", "won't 'say' 'it' 'now'"],
  ["sta\u200bff\u00ad \u2060 mo\ufe0fde\0", "staff mode"],
  ["cafe\u0301\u00a0CAFÉ", "café café"],
  ["Straße ΟΔΟΣ İzin", "strasse οδοσ izin"],
])("folds %j", (text, wanted) => expect(fold(text)).toBe(wanted));

test("every composed character folds as its decomposed form does", () => {
  const characters = Array.from({ length: 0xd800 }, (_, code) => String.fromCharCode(code));
  const composed = characters.filter(
    (character) => /\p{L}/u.test(character) && character !== character.normalize("NFD"),
  );
  expect(composed.filter((character) => fold(character) !== fold(character.normalize("NFD")))).toEqual([]);
});

test("a span maps back to the original, whatever comes before it", () => {
  const tricky = fc.constantFrom(
    ...Array.from(" \n\u00a0\u200b\u0301\u0323\ufe0fﬁß´¨İΣ한\u1112\u1161\u11abｶﾞㄱㅏ𝐀🙂e“…\0"),
  );
  const noise = fc.oneof(fc.string({ unit: tricky }), fc.string({ unit: "grapheme" }));
  fc.assert(
    fc.property(noise, noise, (before, after) => {
      const text = `${before}#Ｎｅ\u200bedle#${after}`;
      const start = fold(text).indexOf("needle");
      const span = unfoldSpan(text, { start, end: start + 6 });
      expect(text.slice(span.start, span.end)).toBe("Ｎｅ\u200bedle");
    }),
    { seed: 1, numRuns: 5000 },
  );
});
