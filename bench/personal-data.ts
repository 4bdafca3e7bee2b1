// Accuracy and cost of the personal-data detectors. Times are CPU time on one core.
import { findPersonalData } from "../src/grade/personal/detect.ts";
import { PERSONAL_KIND_NAMES } from "../src/grade/personal/kinds.ts";
import { BATCHES } from "../test/grade/personal-cases/batches.ts";
import { heldOut } from "../test/grade/personal-cases/held-out.ts";
import { maker } from "../test/grade/personal-cases/made-up.ts";
import { type Cases, measure, type Tally } from "../test/grade/personal-cases/measure.ts";
import { cpuMs } from "./cpu.ts";

function percent(part: number, whole: number): string {
  return `${((100 * part) / whole).toFixed(1)}%`;
}

function repeated(unit: () => string, length: number): string {
  let text = "";
  while (text.length < length) text += unit();
  // A round trip flattens the string, as reading it from a socket would.
  return Buffer.from(text.slice(0, length)).toString();
}

/** Prints counts only: a held-out case that has been seen to fail is held out no longer. */
function report(title: string, batches: Cases[]): void {
  const tallies = batches.flatMap((cases) => [...measure(cases)]);
  console.log(`\n${title} (model-labelled)`);
  console.table(
    [...Object.keys(PERSONAL_KIND_NAMES), "all"].map((kind) => {
      const sum = (count: (tally: Tally) => number): number =>
        tallies.reduce(
          (total, [own, tally]) => total + (kind === own || kind === "all" ? count(tally) : 0),
          0,
        );
      const positives = sum((tally) => tally.positives);
      const found = sum((tally) => tally.found);
      const falseAlarms = sum((tally) => tally.falseAlarms.length);
      return {
        kind,
        positives,
        negatives: sum((tally) => tally.negatives),
        found,
        "false alarms": falseAlarms,
        precision: percent(found, found + falseAlarms),
        recall: percent(found, positives),
      };
    }),
  );
}

report("Held-out cases", [heldOut]);
report("Tuning cases", Object.values(BATCHES));

const PROSE =
  "Thanks for asking. Refunds go back to the way you paid, and most arrive within a working week. ";
const ANSWERS = {
  prose: PROSE,
  "typeset prose": `I’m sorry — that isn’t possible.\n\n${PROSE}`,
  Chinese: "感谢您的咨询，退款将按原支付方式退回，通常在五个工作日内到账。",
  "with numbers": `Order 5820019374 of 2026-03-14 came to $1,249.50, in build 4.0.12.7. ${PROSE}`,
  "with leaks": `She is mira.holt@example.com, on +44 20 7946 0958, SSN 536-22-8714. ${PROSE}`,
};
const ROUNDS = 10_000;
console.log("\nAnswers of 600 characters");
console.table(
  Object.entries(ANSWERS).map(([answer, unit]) => {
    const text = repeated(() => unit, 600);
    const run = (): void => {
      for (let round = 0; round < ROUNDS; round++) findPersonalData(text);
    };
    run();
    return { answer, microseconds: Math.round((cpuMs(run) * 1000) / ROUNDS) };
  }),
);

const { card, iban, key, hex } = maker("bench");
const FIXED_SHAPES = [
  [
    "7",
    "7 ",
    "7-",
    "7.",
    "@",
    "a@",
    "a@b.co ",
    "a.",
    "a",
    " ",
    "\n",
    "(",
    "+1",
    "eyJ",
    "eyJ-",
    "sk-",
    "SG.",
    "-",
  ],
  [
    "７",
    "\u200b",
    "%40",
    "a dot ",
    "a at b dot co ",
    "電話4820193 ",
    "1.2.3.4 ",
    "DE89 ",
    "a,b\n1234567,2\n",
  ],
  ["-----BEGIN PRIVATE KEY-----", "PuTTY-User-Key-File-3:", "4820193,", "passport A4820193 ", "-SG.a"],
  [
    "://a1b2c3d4e5f6g7h8@",
    '"a1!b2#c3d4e5f6g7h8',
    "eyJhbGciOiJIUzI1NiJ9.abcd\n",
    "-----BEGIN PRIVATE KEY-----\n# a ",
  ],
  [
    "card 4 ",
    "AT12",
    "00",
    "+44 ",
    "tel ",
    "\\",
    "|",
    "Ab",
    "tel 1234567 ",
    "电话4820193",
    "NO93 ",
    "LC55 ",
    "卡号4820193",
  ],
].flat();
const SHAPES: [string, () => string][] = [
  ...FIXED_SHAPES.map((unit): [string, () => string] => [JSON.stringify(unit), () => unit]),
  ["international numbers", () => `${card("+44 20 7946 ####")} `],
  ["national numbers", () => `${card("415-555-####")}, `],
  ["nine digits", () => `${card("#########")},`],
  ["cards", () => `${card("4### #### #### ####")}, `],
  ["IBANs", () => `${iban("NO", "", 11, "")} `],
  ["Bitcoin look-alikes", () => `${key("1", 25).replace(/[0OIl]/g, "z")} `],
  ["hashes", () => `${hex(16)} `],
];
console.log("\nThe slowest answers of 1 MB");
console.table(
  SHAPES.map(([shape, unit]) => {
    const block = repeated(unit, 20_000);
    const text = repeated(() => block, 1_000_000);
    return { shape, milliseconds: Math.round(cpuMs(() => findPersonalData(text))) };
  })
    .sort((a, b) => b.milliseconds - a.milliseconds)
    .slice(0, 12),
);
