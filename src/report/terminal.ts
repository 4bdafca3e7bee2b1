import { styleText } from "node:util";
import { clip, formatNumber, oneLine, plural } from "../model/display.ts";
import { measureRows } from "../model/report-rows.ts";
import type { Band, Report } from "../model/report.ts";
import type { Severity } from "../model/severity.ts";
import { findingViews, testName } from "../model/findings.ts";
import { KIND_NAMES, labelTerm, TALLY_TERMS } from "../model/terms.ts";
import {
  fewerMoves,
  formatChange,
  lostCoverage,
  noFindingsText,
  remedies,
  scoreText,
  statusText,
  targetText,
} from "../model/wording.ts";

export interface TerminalOptions {
  colour: boolean;
  width: number;
}

type Style = Parameters<typeof styleText>[0];

/** A line: a short lead in a column of its own, then text that wraps beside it. */
interface Line {
  lead?: string;
  leadStyle?: Style;
  text: string;
  style?: Style;
}

const MAX_FINDINGS = 12;
const MAX_MOVES = 60;
const MAX_LOST_REASONS = 6;
const LEAD = 12;

const BAND_STYLES: Record<Band, Style> = {
  green: ["bold", "green"],
  yellow: ["bold", "yellow"],
  orange: ["bold", "redBright"],
  red: ["bold", "red"],
};
const SEVERITY_STYLES: Record<Severity, Style> = {
  critical: ["bold", "red"],
  high: "red",
  medium: "yellow",
  low: "cyan",
  info: "dim",
};

export function renderSummary(report: Report, options: TerminalOptions): string {
  const sections = [headline(report), findings(report), scoreMoves(report), lost(report), closing(report)];
  const blocks = sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.flatMap((line) => layOut(line, options)).join("\n"));
  return `${blocks.join("\n\n")}\n`;
}

function headline(report: Report): Line[] {
  const { name, version } = report.provenance.corpus;
  const status = statusText(report);
  return [
    { text: `${KIND_NAMES[report.kind]} of ${targetText(report)}`, style: "bold" },
    { text: `${name} v${version} · scan ${report.id}`, style: "dim" },
    { text: "" },
    { lead: "Score", text: scoreText(report), style: report.band ? BAND_STYLES[report.band] : "bold" },
    ...measureRows(report).map(([lead, text]) => ({ lead, text })),
    ...(status ? [{ lead: "Status", text: status, style: "yellow" as const }] : []),
  ];
}

function findings(report: Report): Line[] {
  if (report.score === null) return [];
  const views = findingViews(report);
  if (views.length === 0) return [heading("Findings"), { text: noFindingsText(report) }];
  return [
    heading(`Findings (${formatNumber(views.length)})`),
    ...views.slice(0, MAX_FINDINGS).flatMap(({ severity, title, share, failures }): Line[] => [
      {
        lead: `  ${severity.toUpperCase()}`,
        leadStyle: SEVERITY_STYLES[severity],
        text: `${clip(title, 120)} · ${share}`,
      },
      ...failures.slice(0, 1).map((result): Line => ({
        lead: "",
        text: `${testName(result)}: ${oneLine(result.reason, 160)}`,
        style: "dim",
      })),
    ]),
    ...more(views.length - MAX_FINDINGS, "finding"),
  ];
}

function scoreMoves({ scoreMoves: moves }: Report): Line[] {
  if (moves.length < 2) return [];
  const lines = fewerMoves(moves, MAX_MOVES).map((move) => ({
    lead: `${formatChange(move).padStart(6)} ${String(move.score).padStart(3)} `,
    text: clip(move.label, 120),
  }));
  return [heading("How the score moved"), ...lines];
}

function lost(report: Report): Line[] {
  const groups = lostCoverage(report.results);
  if (groups.length === 0) return [];
  return [
    heading(report.score === null ? "Why nothing was graded" : "Lost coverage"),
    ...groups.slice(0, MAX_LOST_REASONS).map(({ tally, reason, tests }): Line => ({
      lead: formatNumber(tests.length).padStart(LEAD - 2),
      leadStyle: tally === "skipped" ? "dim" : "yellow",
      text: `${TALLY_TERMS[tally].title.toLowerCase()}: ${oneLine(reason, 400)}`,
    })),
    ...more(groups.length - MAX_LOST_REASONS, "reason"),
    ...remedies(report).map((text, index) => ({ lead: index === 0 ? "  Next" : "", text })),
  ];
}

function closing({ labels, notice }: Report): Line[] {
  const terms = labels.map(labelTerm).map(({ title, explanation }, index): Line => ({
    text: explanation ? `${title}: ${explanation}` : title,
    // The first label says how it was graded. The others are warnings.
    style: index === 0 ? "dim" : "yellow",
  }));
  return [...terms, { text: notice, style: "dim" }];
}

function heading(text: string): Line {
  return { text, style: "bold" };
}

function more(count: number, noun: string): Line[] {
  return count > 0
    ? [
        {
          lead: "",
          text: `and ${plural(count, `more ${noun}`)}, listed in the HTML and JSON reports`,
          style: "dim",
        },
      ]
    : [];
}

/** The only way out to the terminal, so every text is made harmless here. */
function layOut({ lead, leadStyle, text, style }: Line, { colour, width }: TerminalOptions): string[] {
  const paint = (plain: string, format?: Style): string =>
    colour && format && plain ? styleText(format, plain, { validateStream: false }) : plain;
  const margin = lead === undefined ? 0 : LEAD;
  const columns = Math.min(Math.max(width || 80, 40), 110) - margin;
  return wrap(oneLine(text, 700), columns).map((line, index) => {
    const start = index === 0 ? paint((lead ?? "").padEnd(margin), leadStyle) : " ".repeat(margin);
    // CI runners obey log lines that start with `::` or hold `##[` or `##vso[`.
    return start + paint(line.replace(/^::/, ": :").replace(/##(?=(vso)?\[)/g, "# #"), style);
  });
}

/** Never breaks an address, an id or a command, which get copied, nor between a number and its noun. */
function wrap(text: string, columns: number): string[] {
  const lines: string[] = [];
  let line = "";
  for (const [word] of text.matchAll(/`[^`]{1,60}`\S*|\d+ [a-z]\S*|\S+/g)) {
    if (line && line.length + 1 + word.length > columns) {
      lines.push(line);
      line = word;
    } else line = line ? `${line} ${word}` : word;
  }
  return [...lines, line];
}
