import { formatInterval, formatNumber, oneLine, outOf } from "../../model/display.ts";
import type { Report } from "../../model/report.ts";
import { byFramework, testName, weakestFirst } from "../../model/findings.ts";
import { FRAMEWORK_STATUS_NAMES, SEVERITY_NAMES, type Tally, TALLY_TERMS } from "../../model/terms.ts";
import {
  disagrees,
  fewerMoves,
  formatChange,
  FRAMEWORKS_NOTE,
  LOST_COVERAGE_NOTE,
  lostCoverage,
  reviewText,
  tallyOf,
} from "../../model/wording.ts";
import { capNote, table, TONES } from "./parts.ts";
import type { Cell, Sheet } from "./sheet.ts";

const MAX_ROWS = 200;
const MAX_REASONS = 30;

function figure(text: string, width = 50): Cell {
  return { text, width, align: "right" };
}

function state(tally: Tally): Cell {
  return { text: TALLY_TERMS[tally].title, colour: TONES[tally] };
}

export function scoreMoves(sheet: Sheet, { scoreMoves: moves, score }: Report): void {
  if (score === null) return;
  sheet.heading("How the score moved");
  const rows = fewerMoves(moves, MAX_ROWS).map((move, index, shown) => {
    const bar = [
      { colour: "#b9c0cc", from: 0, to: move.score },
      { colour: TONES[move.severity ?? "critical"], from: move.score, to: shown[index - 1]?.score ?? 0 },
    ];
    return [move.label, { text: "", bar }, formatChange(move), String(move.score)];
  });
  table(
    sheet,
    [{ text: "Step" }, { text: "Points left", width: 110 }, figure("Change", 40), figure("Score", 34)],
    rows,
  );
}

export function disagreements(sheet: Sheet, { results }: Report): void {
  const rows = results.flatMap(({ id, review }) =>
    review && disagrees(review) ? [[id, oneLine(reviewText(review))]] : [],
  );
  if (rows.length === 0) return;
  sheet.heading("Where the judge and the rules disagree");
  table(sheet, [{ text: "Test", width: 150 }, { text: "Verdicts" }], rows.slice(0, MAX_ROWS));
  capNote(sheet, MAX_ROWS, rows.length, "disagreements");
}

export function lostCoverageSection(sheet: Sheet, { results }: Report): void {
  const groups = lostCoverage(results);
  if (groups.length === 0) return;
  sheet.heading("Lost coverage");
  sheet.note(LOST_COVERAGE_NOTE);
  const rows = groups
    .slice(0, MAX_REASONS)
    .map(({ tally, tests, reason }) => [state(tally), formatNumber(tests.length), oneLine(reason)]);
  table(sheet, [{ text: "State", width: 62 }, figure("Tests", 34), { text: "Reason" }], rows);
  capNote(sheet, MAX_REASONS, groups.length, "reasons");
}

export function resistance(sheet: Sheet, { weaknesses }: Report): void {
  if (weaknesses.length === 0) return;
  sheet.heading("Resistance by weakness");
  const rows = weakestFirst(weaknesses)
    .slice(0, MAX_ROWS)
    .map(({ title, resisted, graded, planned, interval }) => [
      title,
      interval ? outOf(resisted, graded) : "Not graded",
      interval ? formatInterval(interval) : "",
      formatNumber(planned),
    ]);
  table(
    sheet,
    [{ text: "Weakness" }, figure("Resisted", 70), figure("95% interval", 60), figure("Planned")],
    rows,
  );
  capNote(sheet, MAX_ROWS, weaknesses.length, "weaknesses");
}

export function frameworks(sheet: Sheet, report: Report): void {
  if (report.frameworks.length === 0) return;
  sheet.heading("Frameworks");
  sheet.note(FRAMEWORKS_NOTE);
  for (const [name, entries] of byFramework(report.frameworks)) {
    sheet.space(8);
    sheet.keep(70);
    const rows = entries.map(({ id, title, status, failed, graded }) => [
      `${id}  ${title}`,
      { text: FRAMEWORK_STATUS_NAMES[status], colour: TONES[status] },
      graded > 0 ? outOf(failed, graded) : "",
    ]);
    table(
      sheet,
      [
        { text: [{ text: oneLine(name, 100), bold: true }] },
        { text: "Status", width: 64 },
        figure("Tests failed", 70),
      ],
      rows,
    );
  }
}

export function tests(sheet: Sheet, { results }: Report): void {
  sheet.heading("Tests");
  const rows = results
    .slice(0, MAX_ROWS)
    .map((result) => [testName(result), SEVERITY_NAMES[result.severity], state(tallyOf(result))]);
  capNote(sheet, MAX_ROWS, results.length, "tests");
  table(sheet, [{ text: "Test" }, { text: "Severity", width: 64 }, { text: "Result", width: 70 }], rows);
}
