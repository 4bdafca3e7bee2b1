import { formatInterval, formatNumber, oneLine, outOf } from "../../model/display.ts";
import type { Report, Result } from "../../model/report.ts";
import { byFramework, statusesText, testName, weakestFirst } from "../../model/findings.ts";
import { FRAMEWORK_STATUS_NAMES, TALLIES, TALLY_TERMS } from "../../model/terms.ts";
import {
  FRAMEWORKS_NOTE,
  LOST_COVERAGE_NOTE,
  lostCoverage,
  remedies,
  reviewText,
  tallyOf,
} from "../../model/wording.ts";
import { type Content, markup, type Markup } from "../markup.ts";
import { badge, bar, capNote, note, section, severityBadge, table } from "./parts.ts";

const MAX_REASONS = 50;
const MAX_WEAKNESSES = 200;
const MAX_ROWS = 5000;

export function lostCoverageSection(report: Report): Content {
  const groups = lostCoverage(report.results);
  if (groups.length === 0) return false;
  const rows = groups
    .slice(0, MAX_REASONS)
    .map(({ tally, reason, tests }) => [
      badge(tally, TALLY_TERMS[tally].title),
      formatNumber(tests.length),
      oneLine(reason),
    ]);
  const advice = remedies(report).map(
    (remedy) =>
      markup`<p>${remedy.split("`").map((part, index) => (index % 2 ? markup`<code>${part}</code>` : part))}</p>`,
  );
  return section(
    "lost",
    "Lost coverage",
    note(LOST_COVERAGE_NOTE),
    table("lost", ["State", "Tests", "Reason"], rows),
    capNote(rows.length, groups.length, "reasons"),
    advice,
  );
}

export function resistance({ weaknesses }: Report): Content {
  if (weaknesses.length === 0) return false;
  const rows = weakestFirst(weaknesses)
    .slice(0, MAX_WEAKNESSES)
    .map(({ title, resisted, graded, planned, interval }) => {
      if (interval === null) return [title, "", "Not graded", "", formatNumber(planned)];
      const share = (resisted / graded) * 100;
      return [
        title,
        bar([
          { tone: "passed", from: 0, to: share },
          { tone: "failed", from: share, to: 100 },
        ]),
        outOf(resisted, graded),
        formatInterval(interval),
        formatNumber(planned),
      ];
    });
  const columns = ["Weakness", "Share resisted", "Resisted", "95% interval", "Planned"];
  return section(
    "resistance",
    "Resistance by weakness",
    table("resistance", columns, rows),
    capNote(rows.length, weaknesses.length, "weaknesses"),
  );
}

export function frameworks(report: Report): Content {
  const tables = byFramework(report.frameworks).map(([name, entries]) => {
    const rows = entries.map(({ id, title, status, failed, graded }) => [
      markup`<code>${id}</code> ${title}`,
      badge(status, FRAMEWORK_STATUS_NAMES[status]),
      graded > 0 ? outOf(failed, graded) : "",
    ]);
    return fold(name, statusesText(entries), table("framework", ["Entry", "Status", "Tests failed"], rows));
  });
  return tables.length > 0 && section("frameworks", "Frameworks", note(FRAMEWORKS_NOTE), tables);
}

export function allResults({ results, controls }: Report): Markup {
  const groups = TALLIES.map((tally) => {
    const members = results.filter((result) => tallyOf(result) === tally);
    const rows = members.slice(0, MAX_ROWS).map(resultRow);
    const { title, explanation } = TALLY_TERMS[tally];
    return (
      rows.length > 0 &&
      fold(`${title} (${formatNumber(members.length)})`, explanation, [
        table("results", ["Test", "Severity", "Reason"], rows),
        capNote(rows.length, members.length, "tests"),
      ])
    );
  });
  const controlRows = controls.results.map(({ id, outcome, reason }) => [
    markup`<code>${id}</code>`,
    outcome,
    oneLine(reason, 300),
  ]);
  const controlGroup =
    controlRows.length > 0 &&
    fold(
      `Controls (${controlRows.length})`,
      "Harmless requests, outside the counts and the score.",
      table("results", ["Control", "Outcome", "Reason"], controlRows),
    );
  return section("results", "All results", groups, controlGroup);
}

function resultRow(result: Result): Content[] {
  return [
    markup`<code>${testName(result)}</code>`,
    severityBadge(result.severity),
    [oneLine(result.reason, 300), result.review && note(oneLine(reviewText(result.review), 300))],
  ];
}

/** Closed, so that the browser need not lay out thousands of rows to open the page. */
function fold(title: string, aside: string, content: Content): Markup {
  return markup`<details class="fold"><summary><b>${title}</b> <span class="note">${aside}</span></summary>${content}</details>\n`;
}
