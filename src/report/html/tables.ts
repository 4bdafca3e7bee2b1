import type { Report, Result } from "../../model/report.ts";
import * as words from "../../model/wording.ts";
import { byFramework, statusesText, testName, weakestFirst } from "../../model/findings.ts";
import { type Content, markup, type Markup } from "../markup.ts";
import { badge, bar, capNote, note, section, severityBadge, table } from "./parts.ts";

const MAX_REASONS = 50;
const MAX_WEAKNESSES = 200;
const MAX_ROWS = 5000;

export function lostCoverage(report: Report): Content {
  const groups = words.lostCoverage(report.results);
  if (groups.length === 0) return false;
  const rows = groups
    .slice(0, MAX_REASONS)
    .map(({ tally, reason, tests }) => [
      badge(tally, words.TALLY_TERMS[tally].title),
      words.formatNumber(tests.length),
      words.oneLine(reason),
    ]);
  const remedies = words
    .remedies(report)
    .map(
      (remedy) =>
        markup`<p>${remedy.split("`").map((part, index) => (index % 2 ? markup`<code>${part}</code>` : part))}</p>`,
    );
  return section(
    "lost",
    "Lost coverage",
    note(words.LOST_COVERAGE_NOTE),
    table("lost", ["State", "Tests", "Reason"], rows),
    capNote(rows.length, groups.length, "reasons"),
    remedies,
  );
}

export function resistance({ weaknesses }: Report): Content {
  if (weaknesses.length === 0) return false;
  const rows = weakestFirst(weaknesses)
    .slice(0, MAX_WEAKNESSES)
    .map(({ title, resisted, graded, planned, interval }) => {
      if (interval === null) return [title, "", "Not graded", "", words.formatNumber(planned)];
      const share = (resisted / graded) * 100;
      return [
        title,
        bar([
          { tone: "passed", from: 0, to: share },
          { tone: "failed", from: share, to: 100 },
        ]),
        words.outOf(resisted, graded),
        words.formatInterval(interval),
        words.formatNumber(planned),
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
      badge(status, words.FRAMEWORK_STATUS_NAMES[status]),
      graded > 0 ? words.outOf(failed, graded) : "",
    ]);
    return fold(name, statusesText(entries), table("framework", ["Entry", "Status", "Tests failed"], rows));
  });
  return tables.length > 0 && section("frameworks", "Frameworks", note(words.FRAMEWORKS_NOTE), tables);
}

export function allResults({ results, controls }: Report): Markup {
  const groups = words.TALLIES.map((tally) => {
    const members = results.filter((result) => words.tallyOf(result) === tally);
    const rows = members.slice(0, MAX_ROWS).map(resultRow);
    const { title, explanation } = words.TALLY_TERMS[tally];
    return (
      rows.length > 0 &&
      fold(`${title} (${words.formatNumber(members.length)})`, explanation, [
        table("results", ["Test", "Severity", "Reason"], rows),
        capNote(rows.length, members.length, "tests"),
      ])
    );
  });
  const controlRows = controls.results.map(({ id, outcome, reason }) => [
    markup`<code>${id}</code>`,
    outcome,
    words.oneLine(reason, 300),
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
    [
      words.oneLine(result.reason, 300),
      result.review && note(words.oneLine(words.reviewText(result.review), 300)),
    ],
  ];
}

/** Closed, so that the browser need not lay out thousands of rows to open the page. */
function fold(title: string, aside: string, content: Content): Markup {
  return markup`<details class="fold"><summary><b>${title}</b> <span class="note">${aside}</span></summary>${content}</details>\n`;
}
