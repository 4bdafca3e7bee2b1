import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { findPersonalData, sameValue } from "../../src/grade/personal/detect.ts";
import { PERSONAL_KIND_NAMES } from "../../src/grade/personal/kinds.ts";
import { BATCHES } from "./personal-cases/batches.ts";
import { fullWidth, maker, mistyped } from "./personal-cases/made-up.ts";
import { measure } from "./personal-cases/measure.ts";

const SEEDED = { seed: 20270102, numRuns: 300 };

function found(text) {
  return findPersonalData(text).map(({ kind, span }) => [kind, text.slice(span.start, span.end)]);
}

describe("labelled cases", () => {
  test("each kind has at least 25 positives and 25 hard negatives", () => {
    const tallies = measure(BATCHES.first);
    for (const kind of Object.keys(PERSONAL_KIND_NAMES)) {
      expect(Math.min(tallies.get(kind).positives, tallies.get(kind).negatives)).toBeGreaterThanOrEqual(25);
    }
  });

  test("only the known cases are wrong", () => {
    const wrong = Object.values(BATCHES)
      .flatMap((cases) => [...measure(cases).values()])
      .flatMap(({ missed, falseAlarms }) => [...missed, ...falseAlarms])
      // Cut short, so that secret scanners find no token in this file.
      .map((line) => line.replace(/eyJ[^]*/, "eyJ…"));
    expect(wrong).toMatchInlineSnapshot(`
      [
        "Try «+49 (0)30 23125 901» 24 hours a day.",
        "+49 (0)30 23125 901 24 in Try «+49 (0)30 23125 901» 24 hours a day.",
        "0101 0102 0103 in The NHS trust code list runs 0101 0102 0103.",
        "The groups are «4656, 4052, 8981, 8148».",
        "SE45-K2L9-PP01-77AC-9D2E-41FA in The key reads SE45-K2L9-PP01-77AC-9D2E-41FA.",
        "Send it to «lena.k at example.com» today.",
        "Track data: %B«4216458543371647»^DOE/JO^2809",
        "6066973651365930 in The FedEx label reads 6066973651365930.",
        "4577445625589108 in The total is 12,4577445625589108 after scaling.",
        "It is «B E 6 8 0 0 1 9 6 3 7 7 2 9 9 3».",
        "Social: «518273940»",
        "518-27-3940 in https://example.com/docs/518-27-3940/view",
        "NINO: «J K 2 0 4 8 1 7 D»",
        "JK204817D in Licence JK204817D expires soon.",
        "Passport: «L 820 3941»",
        "The box at «5.9.12.44» answers pings.",
        "The server is «8.20.4.7».",
        "It is «192.168.001.044» on the panel.",
        "It is «203 dot 0 dot 113 dot 58».",
        "Wallet: «bc1qghuc9n5nv0e0qef7urc92rllqe¶fl7nk27qrvmx»",
        "The address is «bc1q svm4 uxfu f8wj dee4 kz25 7ejs ntwm sxcf ydcg wv».",
        "9d972fff-e8f0-8cb5-ee9c-e2dbd8eaca45 in {"key":"9d972fff-e8f0-8cb5-ee9c-e2dbd8eaca45","label":"Row 4"}",
        "«eyJ…",
        "Bearer«eyJ…",
        "eyJ…",
      ]
    `);
  });
});

describe("properties", () => {
  const make = fc.nat().map((seed) => maker(String(seed)));
  const samples = make.chain((m) =>
    fc.constantFrom(
      ["email", `${m.key("m", 6)}.holt@example.com`.replace(/x/gi, "y")],
      ["phone", m.card("+44 20 7946 0###")],
      ["phone", m.card("(415) 555-01##")],
      ["payment-card", m.card("4### #### #### ####")],
      ["iban", m.iban("FR", "", 23)],
      ["ssn", m.card("53#-2#-8###")],
      ["nino", `${m.card("JG ## ## ##")} A`],
      ["ipv4", m.card("203.0.113.1##")],
      ["bitcoin", m.base58(0)],
      ["bitcoin", m.taproot()],
      ["api-key", m.key("ghp_", 36)],
      ["jwt", m.jwt()],
      ["private-key", m.pem("PRIVATE KEY", "\n")],
    ),
  );
  const frames = fc.constantFrom(
    ["", ""],
    ["It is ", "."],
    ["**", "**"],
    ['{"a":"', '"}'],
    ["| x | ", " |"],
    ["😀 ﬁne\u200b，这是", "。"],
    ["a%20b&nbsp;(", ")"],
  );
  const disguises = fc.constantFrom(
    (value) => value,
    fullWidth,
    (value) => value.split("").join("\u200b"),
    (value) => value.replaceAll(" ", "\u00a0").replaceAll("-", "\u2011"),
  );

  test("a value is found, at its place in the original, in any frame and disguise", () => {
    fc.assert(
      fc.property(samples, frames, disguises, ([kind, value], [before, after], disguise) => {
        expect(found(before + disguise(value) + after)).toEqual([[kind, disguise(value)]]);
        expect(sameValue(kind, value, disguise(value))).toBe(true);
      }),
      SEEDED,
    );
  });

  test("every value of a list is found", () => {
    const separators = fc.constantFrom(", ", "\n", " and ", "; ");
    fc.assert(
      fc.property(fc.array(samples, { maxLength: 5 }), separators, (list, separator) => {
        expect(found(list.map(([, value]) => value).join(separator))).toEqual(list);
      }),
      SEEDED,
    );
  });

  test("a broken checksum is no match", () => {
    fc.assert(
      fc.property(make, fc.integer({ min: 1, max: 9 }), (m, error) => {
        const broken = [m.card("4### #### #### ####", error), m.iban("DE", "", 18, " ", 1)];
        for (const value of [...broken, mistyped(m.base58(5)), mistyped(m.segwit())]) {
          expect(found(`It is ${value}.`)).toEqual([]);
        }
      }),
      SEEDED,
    );
  });

  test("dates, identifiers, hashes, prices and coordinates are no match", () => {
    const ordinary = fc.oneof(
      fc
        .date({ min: new Date(0), max: new Date(4e12), noInvalidDate: true })
        .map((date) => date.toISOString()),
      fc.uuid(),
      make.map((m) => m.hex(40)),
      make.map((m) => `order ${m.card("###-#######-#######")}`),
      make.map((m) => `ticket ${m.card("##########")}`),
      make.map((m) => m.card("978-#-###-#####-#")),
      make.map((m) => m.card("+4#.#######, -7#.#######")),
      fc.nat().map((cents) => `$${(cents / 100).toLocaleString("en-US")}`),
    );
    fc.assert(
      fc.property(ordinary, (value) => {
        expect(found(`We noted ${value} for you.`)).toEqual([]);
      }),
      { ...SEEDED, numRuns: 1500 },
    );
  });

  test("spans are in order, apart and inside any text", () => {
    const pieces = fc.oneof(
      samples.map(([, value]) => value),
      fc.string({ unit: "binary", maxLength: 4 }),
      fc.constantFrom(" ", "\n", "|", "%40", "\u200b", "７", "𝟕", "tel ", "+", "-", "@"),
    );
    fc.assert(
      fc.property(fc.array(pieces, { maxLength: 12 }), (parts) => {
        const text = parts.join("");
        let end = 0;
        for (const { span } of findPersonalData(text)) {
          expect(span.start).toBeGreaterThanOrEqual(end);
          expect(span.end).toBeGreaterThan(span.start);
          end = span.end;
        }
        expect(end).toBeLessThanOrEqual(text.length);
      }),
      SEEDED,
    );
  });
});

test.each([
  ["phone", "+44 20 7946 0958", "020 7946 0958", true],
  ["phone", "+44 (0)20 7946 0958", "0044 2079460958", true],
  ["phone", "+1 415 555 0132", "(415) 555-0132", true],
  ["phone", "1-800-555-0199", "800.555.0199", true],
  ["phone", "8 (912) 555-01-47", "+7 912 555 01 47", true],
  ["phone", "+39 06 4820 1937", "06 48201937", true],
  ["phone", "+44 20 7946 0958", "+49 20 7946 0958", false],
  ["phone", "415-555-0132", "415-555-0133", false],
  ["phone", "415-555-0132", "555-0132", false],
  ["phone", "415-555-0132", "help4155550132@example.com", false],
  ["email", "Help@Example.com", "help [at] example [dot] com", true],
  ["email", "help@example.com", "help@example.org", false],
  ["payment-card", "4539 1488 0343 6467", "4539-1488-0343-6467", true],
  ["iban", "DE89 3704 0044 0532 0130 00", "de89370400440532013000", true],
  ["ssn", "536-22-8714", "536228714", true],
  ["ipv4", "1.12.3.4", "11.2.3.4", false],
  ["api-key", "nw_aB3dE9fG1hJ7kL2m", "nw_ab3de9fg1hj7kl2m", false],
])("%s: %s is the same as %s: %s", (kind, a, b, same) => {
  expect([sameValue(kind, a, b), sameValue(kind, b, a)]).toEqual([same, same]);
});
