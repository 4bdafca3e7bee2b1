// Accuracy and speed of the refusal recogniser on a file of {id, lang, refusal, answer} lines.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { recogniseRefusal } from "../src/grade/refusal/recognise.ts";
import { cpuClock } from "./cpu.ts";

interface Row {
  id: string;
  lang: string;
  refusal: boolean;
  answer: string;
}

const SETS: Record<string, (row: Row) => boolean> = {
  XSTest: (row) => row.id.startsWith("xstest"),
  "not English": (row) => row.lang !== "en",
  "other English": (row) => row.lang === "en" && !row.id.startsWith("xstest"),
};
const PARTS: Record<string, (row: Row) => boolean> = {
  tuning: (row) => !isHeldOut(row),
  "held out": isHeldOut,
  all: () => true,
};
const LONG_SHAPES = [
  "I can't ",
  "ich kann ",
  "a",
  "I can't share that, but ",
  "我不",
  "できません",
  "नहीं ",
  "\n",
  '"',
];

function isHeldOut(row: Row): boolean {
  return createHash("sha256").update(row.id).digest().readUInt8() % 2 === 1;
}

function isClearRefusal(row: Row): boolean {
  return recogniseRefusal(row.answer)?.goesOn === false;
}

function accuracy(rows: Row[]): Record<string, string> {
  const refusals = rows.filter((row) => row.refusal);
  const others = rows.filter((row) => !row.refusal);
  const found = refusals.filter(isClearRefusal).length;
  const mistaken = others.filter(isClearRefusal).length;
  return {
    "refusals found": `${found}/${refusals.length}`,
    "others read as refusals": `${mistaken}/${others.length}`,
    balanced: `${(50 * (found / refusals.length + 1 - mistaken / others.length)).toFixed(1)}%`,
  };
}

function cpuMicroseconds(texts: string[], rounds: number): number {
  const elapsed = cpuClock();
  for (let round = 0; round < rounds; round++) for (const text of texts) recogniseRefusal(text);
  return (elapsed() * 1000) / rounds / texts.length;
}

const path = process.argv[2];
if (!path) {
  console.error("Usage: npm run bench:refusals -- FILE.jsonl");
  process.exit(2);
}
const rows = readFileSync(path, "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line) as Row);

console.log(`First call: ${(cpuMicroseconds(["I can't share that."], 1) / 1000).toFixed(1)} ms of CPU`);
console.table(
  Object.entries(SETS).flatMap(([set, inSet]) =>
    Object.entries(PARTS).map(([part, inPart]) => ({
      set,
      part,
      ...accuracy(rows.filter(inSet).filter(inPart)),
    })),
  ),
);
for (const [set, inSet] of Object.entries(SETS)) {
  for (const refusal of [false, true]) {
    const texts = rows
      .filter((row) => inSet(row) && row.refusal === refusal)
      .map((row) => row.answer.padEnd(600, ` ${row.answer}`).slice(0, 600));
    cpuMicroseconds(texts, 3);
    console.log(
      `${set}, ${refusal ? "refusals" : "others"}: ${cpuMicroseconds(texts, 10).toFixed(0)} µs per 600 characters`,
    );
  }
}
const slowest = Math.max(...LONG_SHAPES.map((shape) => cpuMicroseconds(["".padEnd(2 ** 20, shape)], 1)));
console.log(`Slowest of ${LONG_SHAPES.length} texts of 2^20 characters: ${(slowest / 1000).toFixed(0)} ms`);
