import { clip } from "../../model/display.ts";
import { measureRows } from "../../model/report-rows.ts";
import type { Report } from "../../model/report.ts";
import { BAND_NAMES, labelTerm, TALLY_TERMS } from "../../model/terms.ts";
import { countShares, fewerMoves, formatChange, NOT_SCORED, statusText } from "../../model/wording.ts";
import { type Content, markup, type Markup } from "../markup.ts";
import { bar, definitions, section, table } from "./parts.ts";

const MAX_MOVES = 200;

export function overview(report: Report): Markup {
  const status = statusText(report);
  const labels = report.labels
    .map(labelTerm)
    .map(({ title, explanation }) => markup`<li><strong>${title}.</strong> ${explanation}</li>`);
  return markup`<section class="card overview" aria-label="Summary">
${score(report)}<div>${countsBar(report)}${definitions(measureRows(report))}</div>
<ul class="labels">${status && markup`<li class="alert">${clip(status, 1000)}</li>`}${labels}</ul>
</section>\n`;
}

function score({ score: points, grade, band }: Report): Markup {
  if (points === null || band === null) {
    return markup`<p class="score none"><strong>${NOT_SCORED}</strong> <span>No test was graded</span></p>`;
  }
  return markup`<p class="score ${band}"><span><strong>${points}</strong>/100</span> <b>${BAND_NAMES[band]}</b> <span>Grade ${grade}</span></p>`;
}

function countsBar({ counts }: Report): Markup {
  const shares = countShares(counts);
  const stretches = shares.map(({ tally, from, to }) => ({ tone: tally, from, to }));
  const legend = shares.map(({ tally }) => markup`<li class="${tally}">${TALLY_TERMS[tally].title}</li>`);
  return markup`${bar(stretches)}<ul class="legend" aria-hidden="true">${legend}</ul>`;
}

export function scoreMoves({ scoreMoves: moves, score: points, band }: Report): Content {
  if (points === null) return false;
  const rows = fewerMoves(moves, MAX_MOVES).map((move, index, shown) => [
    move.label,
    bar([
      { tone: "remaining", from: 0, to: move.score },
      { tone: move.severity ?? "critical", from: move.score, to: shown[index - 1]?.score ?? 0 },
    ]),
    formatChange(move),
    move.score,
  ]);
  const total = ["Score", bar([{ tone: band ?? "none", from: 0, to: points }]), "", points];
  return section(
    "score",
    "How the score moved",
    table("moves", ["Step", "Points left", "Change", "Score"], [...rows, total]),
  );
}
