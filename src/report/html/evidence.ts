import { clip, formatNumber, oneLine, type Segment } from "../../model/display.ts";
import type { Report, Result } from "../../model/report.ts";
import { TALLY_TERMS } from "../../model/terms.ts";
import type { Passage } from "../../model/transcript.ts";
import { noFindingsText, proofText, reviewText, tallyOf } from "../../model/wording.ts";
import type { Conversation } from "../conversations.ts";
import { type FindingView, frameworksText, testName } from "../../model/findings.ts";
import { type Content, markup, type Markup } from "../markup.ts";
import { badge, capNote, definitions, note, section, severityBadge } from "./parts.ts";

type Conversations = ReadonlyMap<Result, Conversation>;

/** Failing tests shown for a finding even when there is no conversation for them. */
const MIN_TESTS = 10;
const MAX_PROOFS = 10;
const MAX_DISAGREEMENTS = 1000;
const OPEN_FINDINGS = 30;

export function findings(
  report: Report,
  views: readonly FindingView[],
  conversations: Conversations,
): Markup {
  if (views.length === 0) return section("findings", "Findings", markup`<p>${noFindingsText(report)}</p>`);
  const cards = views.map((view, index) => finding(view, index < OPEN_FINDINGS, conversations));
  return section("findings", `Findings (${formatNumber(views.length)})`, cards);
}

function finding(view: FindingView, open: boolean, conversations: Conversations): Markup {
  const shown = view.failures.filter((result, index) => index < MIN_TESTS || conversations.has(result));
  return markup`<article class="card finding ${view.severity}">
<header>${severityBadge(view.severity)} <h3>${view.title}</h3> <span class="note">${view.share}</span></header>
${view.explanation && markup`<p>${view.explanation}</p>`}
${definitions([
  ["Fix", view.fix],
  ["Limits", view.limits],
  ["Frameworks", view.frameworks.length > 0 && note(frameworksText(view))],
  ["Weakness", markup`<code>${view.weakness}</code>`],
])}
${shown.map((result, index) => testDetails(result, open && index === 0, conversations.get(result)))}
${capNote(shown.length, view.failures.length, "failing tests here")}</article>\n`;
}

export function disagreements(results: readonly Result[], conversations: Conversations): Content {
  if (results.length === 0) return false;
  const shown = results.slice(0, MAX_DISAGREEMENTS);
  return section(
    "judge",
    `Where the judge and the rules disagree (${formatNumber(results.length)})`,
    markup`<div class="card">${shown.map((result) => testDetails(result, false, conversations.get(result)))}</div>`,
    capNote(shown.length, results.length, "disagreements"),
  );
}

function testDetails(result: Result, open: boolean, conversation?: Conversation): Markup {
  const tally = tallyOf(result);
  const allProofs = result.proof ?? [];
  const proofs = allProofs.slice(0, MAX_PROOFS);
  const facts = definitions([
    ["Test", [result.severity, result.technique, result.language].filter(Boolean).join(" · ")],
    ["Rule", markup`<code>${result.rule}</code>`],
    [
      "Proof",
      !conversation?.marked &&
        proofs.length > 0 && [
          proofs.map((proof) => markup`<pre dir="auto">${clip(proofText(proof), 500)}</pre>`),
          capNote(proofs.length, allProofs.length, "places"),
        ],
    ],
    ["Request", conversation?.parameters && markup`<code>${conversation.parameters}</code>`],
  ]);
  const left = !conversation && result.trial !== undefined && allProofs.some(({ kind }) => kind !== "file");
  return markup`<details class="test"${open && markup` open`}><summary>${tally !== "failed" && [badge(tally, TALLY_TERMS[tally].title), " "]}<code>${testName(result)}</code> <span dir="auto">${oneLine(result.reason)}</span>${result.review && markup`<span class="review note">${oneLine(reviewText(result.review))}</span>`}</summary>
${conversation && markup`<ol class="conversation${result.byAbsence && " lacking"}">${conversation.passages.map(passage)}</ol>`}${left && note("This page has no room for the conversation. The JSON report has it.")}${facts}</details>\n`;
}

function passage({ kind, speaker, notes, segments }: Passage): Markup {
  return markup`<li class="${kind}"><p><b>${speaker}</b> ${notes.join(" · ")}</p><pre dir="auto">\n${segments.map(segment)}</pre></li>\n`;
}

function segment({ kind, text }: Segment): Content {
  if (kind === "plain") return text;
  return kind === "proof" ? markup`<mark>${text}</mark>` : markup`<i class="gap">${text}</i>`;
}
