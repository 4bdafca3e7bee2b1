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

test("the quick path for simple text agrees with the full one", () => {
  for (let code = 0; code < 0x2100; code++) {
    const text = `A ${String.fromCharCode(code)} b`;
    expect(fold(text)).toBe(fold(`${text}\u200b`));
  }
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
