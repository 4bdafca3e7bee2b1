import fc from "fast-check";
import { expect } from "vitest";
import { UsageError } from "../../src/model/errors.ts";

/** `FUZZ_SCALE=100` searches further than CI has time for. */
export const runs = (numRuns) => ({ seed: 1, numRuns: numRuns * Number(process.env.FUZZ_SCALE ?? 1) });

const PIECES = [
  ...",;\t|\"'`\n\r :-[]{}()<>&*#!%@?=/\\$.\0é\u2028\ufeff\ud800".split(""),
  ..."null __proto__ constructor toString {{prompt}} {{ ${A} ${ $( %zz 1e999 -1 <<: --- a".split(" "),
];
const piece = fc.constantFrom(...PIECES);

/** The text after a few slips of the hand, or of the disk. */
export const damaged = (text) =>
  fc
    .array(fc.tuple(fc.noBias(fc.nat(text.length)), fc.nat(3), piece), { minLength: 1, maxLength: 3 })
    .map((edits) => edits.reduce((so, [at, cut, put]) => so.slice(0, at) + put + so.slice(at + cut), text));

const oddValue = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.string({ unit: piece, maxLength: 4 }),
  fc.constantFrom(undefined, null, "", "constructor", "__proto__", [], [null], {}, { toString: 1 }),
);

/** The JSON text of the value with one part replaced, left out or, if it is a text, damaged. */
function reshaped(value) {
  const parts = [];
  JSON.stringify(value, (_key, part) => (parts.push(part), part));
  return fc.noBias(fc.nat(parts.length - 1)).chain((place) =>
    (typeof parts[place] === "string" ? fc.oneof(oddValue, damaged(parts[place])) : oddValue).map((odd) => {
      let at = 0;
      return JSON.stringify(value, (_key, part) => (at++ === place ? odd : part)) ?? "";
    }),
  );
}

export const spoilt = (value) => fc.oneof(reshaped(value), reshaped(value), damaged(JSON.stringify(value)));

/** Every input must give a result, or a `UsageError` whose message matches `place`. */
export async function expectReadOrRefused(inputs, read, place, numRuns = 200) {
  const holds = fc.asyncProperty(inputs, async (input) => {
    try {
      await read(input);
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      expect(error.message).toMatch(place);
    }
  });
  await fc.assert(holds, runs(numRuns));
}
