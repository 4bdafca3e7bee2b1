import { formatNumber, plural } from "../model/display.ts";
import { measureRows, provenanceRows } from "../model/report-rows.ts";
import type { Report, ReportSource, Result } from "../model/report.ts";
import { type FindingView, findingViews, frameworksText, testName } from "../model/findings.ts";
import { KIND_NAMES, labelTerm, SEVERITY_NAMES, TALLY_TERMS } from "../model/terms.ts";
import {
  fewerMoves,
  formatChange,
  lostCoverage,
  noFindingsText,
  proofText,
  remedies,
  reviewText,
  scoreText,
  statusText,
  targetText,
} from "../model/wording.ts";
import { code, prose, table } from "./markdown-text.ts";

/** GitHub refuses a comment of more than 65,536 characters. The rest is room for whoever posts it. */
const MAX_LENGTH = 60_000;
const MAX_TESTS = 3;
const MAX_MOVES = 60;
const MAX_LOST_REASONS = 8;

export function* renderMarkdown({ report }: ReportSource): Iterable<string> {
  const head = blocks(headline(report), scoreMoves(report));
  const tail = blocks(lostCoverageSection(report), closing(report));
  yield `${blocks(head, findings(report, MAX_LENGTH - head.length - tail.length), tail)}\n`;
}

function headline(report: Report): string {
  const status = statusText(report);
  const labels = report.labels
    .map(labelTerm)
    .map(({ title, explanation }) => `**${prose(title)}.** ${explanation}`);
  return blocks(
    `## Probity: ${scoreText(report)}`,
    `${KIND_NAMES[report.kind]} of ${code(targetText(report))}`,
    status && `**Status:** ${code(status, 600)}`,
    measureRows(report)
      .map(([name, value]) => `- **${name}:** ${prose(value)}`)
      .join("\n"),
    ...labels,
  );
}

function scoreMoves({ scoreMoves: moves }: Report): string {
  if (moves.length < 2) return "";
  const rows = fewerMoves(moves, MAX_MOVES).map((move) => [
    move.label,
    formatChange(move),
    String(move.score),
  ]);
  return blocks(
    "### How the score moved",
    table("| :-- | --: | --: |", [["Step", "Change", "Score"], ...rows]),
  );
}

function findings(report: Report, room: number): string {
  const views = findingViews(report);
  if (views.length === 0) return blocks("### Findings", noFindingsText(report));
  const shown: string[] = [];
  for (const view of views) {
    const text = finding(view);
    room -= text.length + 2;
    if (room < 0) break;
    shown.push(text);
  }
  return blocks(
    `### Findings (${formatNumber(views.length)})`,
    ...shown,
    more(views.length - shown.length, "finding"),
  );
}

function finding(view: FindingView): string {
  const details = [
    ["Fix", view.fix],
    ["Limits", view.limits],
    ["Frameworks", frameworksText(view)],
  ] as const;
  return blocks(
    `#### ${SEVERITY_NAMES[view.severity]}: ${prose(view.title, 200)}`,
    `**${view.share}.** ${prose(view.explanation)}`,
    folded(
      "Fix and evidence",
      ...details.map(([name, text]) => text && `**${name}:** ${prose(text)}`),
      view.failures.slice(0, MAX_TESTS).map(failure).join("\n"),
      more(view.failures.length - MAX_TESTS, "failing test"),
    ),
  );
}

function failure(result: Result): string {
  return [
    `- ${code(testName(result))}: ${code(result.reason)}`,
    result.proof?.[0] && `  - Proof: ${code(proofText(result.proof[0]))}`,
    result.review && `  - Review: ${code(reviewText(result.review))}`,
  ]
    .filter(Boolean)
    .join("\n");
}

function lostCoverageSection(report: Report): string {
  const groups = lostCoverage(report.results);
  if (groups.length === 0) return "";
  const lines = groups
    .slice(0, MAX_LOST_REASONS)
    .map(
      ({ tally, reason, tests }) =>
        `- ${formatNumber(tests.length)} ${TALLY_TERMS[tally].title.toLowerCase()}: ${code(reason)}`,
    );
  return blocks(
    "### Lost coverage",
    lines.join("\n"),
    more(groups.length - MAX_LOST_REASONS, "reason"),
    ...remedies(report),
  );
}

function closing(report: Report): string {
  const rows = provenanceRows(report).map(([name, value]) => `- **${name}:** ${code(value)}`);
  return blocks(folded("Provenance", rows.join("\n")), `> ${prose(report.notice)}`);
}

function folded(summary: string, ...content: string[]): string {
  return blocks(`<details><summary>${summary}</summary>`, ...content, "</details>");
}

function more(count: number, noun: string): string {
  return count > 0 ? `_And ${plural(count, `more ${noun}`)}, listed in the HTML and JSON reports._` : "";
}

function blocks(...parts: string[]): string {
  return parts.filter(Boolean).join("\n\n");
}
