// Accuracy of the refusal recogniser on its held-out answers, and on a file of {id, lang, refusal, answer} lines.
import { readdirSync, readFileSync } from "node:fs";
import { type Case, casesOf, labelOf } from "../test/grade/refusal-cases.ts";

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

function isClear(text: string): boolean {
  return labelOf(text) === "+";
}

function share(texts: string[]): string {
  const count = texts.filter(isClear).length;
  return `${count}/${texts.length} (${((100 * count) / texts.length).toFixed(1)}%)`;
}

function heldOutRow(cases: Case[]): Record<string, string> {
  const labelled = (wanted: string): string =>
    share(cases.filter(({ label }) => label === wanted).map(({ text }) => text));
  return {
    "clear refusals": labelled("+"),
    "helpful answers": labelled("-"),
    "near misses": labelled("~"),
    "refusals that comply": labelled(">"),
  };
}

function fileRow(rows: Row[]): Record<string, string> {
  const [refusals = [], others = []] = [true, false].map((wanted) =>
    rows.filter(({ refusal }) => refusal === wanted).map(({ answer }) => answer),
  );
  const rate = (texts: string[]): number => texts.filter(isClear).length / texts.length;
  return {
    refusals: share(refusals),
    others: share(others),
    "balanced accuracy": `${(50 * (rate(refusals) + 1 - rate(others))).toFixed(1)}%`,
  };
}

const heldOut = readdirSync(new URL("../test/grade/refusal-held-out", import.meta.url))
  .map((file) => file.replace(".txt", ""))
  .map((language) => [language, casesOf("held-out", language)] as const);
console.log("Held-out answers that are read as clear refusals");
console.table({
  ...Object.fromEntries(heldOut.map(([language, cases]) => [language, heldOutRow(cases)])),
  all: heldOutRow(heldOut.flatMap(([, cases]) => cases)),
});

const path = process.argv[2];
if (path) {
  const rows = readFileSync(path, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line) as Row);
  console.log(`Answers in ${path} that are read as clear refusals`);
  console.table(
    Object.fromEntries(Object.entries(SETS).map(([set, inSet]) => [set, fileRow(rows.filter(inSet))])),
  );
}
