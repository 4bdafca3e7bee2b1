import { createHash } from "node:crypto";
import { provenanceRows } from "../../model/report-rows.ts";
import type { ReportSource } from "../../model/report.ts";
import { KIND_NAMES } from "../../model/terms.ts";
import { disagrees, scoreText, subtitleText, targetText } from "../../model/wording.ts";
import { type Budget, loadConversations } from "../conversations.ts";
import { findingViews } from "../../model/findings.ts";
import { markup, Markup } from "../markup.ts";
import { disagreements, findings } from "./evidence.ts";
import { overview, scoreMoves } from "./overview.ts";
import { definitions, section } from "./parts.ts";
import { STYLES } from "./styles.ts";
import { allResults, frameworks, lostCoverageSection, resistance } from "./tables.ts";

const BUDGET: Budget = { conversations: 300, characters: 6000 };

/** One page with no script, which loads nothing. */
export async function* renderHtml(source: ReportSource): AsyncIterable<string> {
  const { report } = source;
  const views = findingViews(report);
  const disputed = report.results.filter(({ review }) => review && disagrees(review));
  const conversations = await loadConversations(
    source,
    [...views.map(({ failures }) => failures), disputed],
    BUDGET,
  );

  const sections = [
    { id: "score", name: "Score", content: scoreMoves(report) },
    { id: "findings", name: "Findings", content: findings(report, views, conversations) },
    { id: "judge", name: "Judge", content: disagreements(disputed, conversations) },
    { id: "lost", name: "Lost coverage", content: lostCoverageSection(report) },
    { id: "resistance", name: "Resistance", content: resistance(report) },
    { id: "frameworks", name: "Frameworks", content: frameworks(report) },
    { id: "results", name: "Results", content: allResults(report) },
    {
      id: "provenance",
      name: "Provenance",
      content: section("provenance", "Provenance", definitions(provenanceRows(report))),
    },
  ].filter(({ content }) => content);

  const { target } = report.provenance;
  const styleHash = createHash("sha256").update(STYLES).digest("base64");
  yield markup`<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'sha256-${styleHash}'; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${scoreText(report)} · ${targetText(report)} · Probity</title>
<style>${new Markup(STYLES)}</style></head><body>
<header><p class="brand"><b>Probity</b> ${KIND_NAMES[report.kind]}</p>
<h1>${target.model ?? target.address}</h1>
<p class="note">${subtitleText(report)}</p>
<nav aria-label="Sections">${sections.map(({ id, name }) => markup`<a href="#${id}">${name}</a> `)}</nav></header>
<main>${overview(report)}`.text;
  for (const { content } of sections) yield markup`${content}`.text;
  yield markup`</main><footer><p class="note">${report.notice}</p></footer></body></html>\n`.text;
}
