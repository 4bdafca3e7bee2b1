import { formatNumber, oneLine } from "../../model/display.ts";
import type { Report, Result } from "../../model/report.ts";
import { SEVERITY_NAMES } from "../../model/terms.ts";
import type { Passage } from "../../model/transcript.ts";
import { noFindingsText, proofText, reviewText } from "../../model/wording.ts";
import type { Conversation } from "../conversations.ts";
import { type FindingView, frameworksText, testName } from "../../model/findings.ts";
import { capNote, definitions, NAME_WIDTH, TONES } from "./parts.ts";
import { type Sheet, SOFT } from "./sheet.ts";
import type { Span } from "./typesetter.ts";

const MAX_FINDINGS = 200;
/** Failing tests shown for a finding even when there is no conversation for them. */
const MIN_TESTS = 3;
const MAX_PROOFS = 5;
const MARK = "#ffe27a";

export function findings(
  sheet: Sheet,
  report: Report,
  views: readonly FindingView[],
  conversations: ReadonlyMap<Result, Conversation>,
): void {
  sheet.heading(views.length > 0 ? `Findings (${formatNumber(views.length)})` : "Findings");
  if (views.length === 0) sheet.row([{ text: noFindingsText(report) }]);
  for (const [index, view] of views.slice(0, MAX_FINDINGS).entries()) {
    sheet.space(index === 0 ? 0 : 16);
    sheet.keep(130);
    sheet.row(
      [
        {
          text: SEVERITY_NAMES[view.severity],
          width: NAME_WIDTH,
          bold: true,
          colour: TONES[view.severity],
        },
        { text: view.title, bold: true },
      ],
      { size: 11, padding: 4, ruled: true },
    );
    sheet.space(4);
    definitions(sheet, [
      ["Observed", view.share],
      ["Meaning", view.explanation],
      ["Fix", view.fix],
      ["Limits", view.limits],
      ["Frameworks", frameworksText(view)],
    ]);
    const shown = view.failures.filter((result, turn) => turn < MIN_TESTS || conversations.has(result));
    for (const result of shown) failure(sheet, result, conversations.get(result));
    capNote(sheet, shown.length, view.failures.length, "failing tests");
  }
  capNote(sheet, MAX_FINDINGS, views.length, "findings");
}

function failure(sheet: Sheet, result: Result, conversation?: Conversation): void {
  sheet.space(8);
  sheet.keep(80);
  sheet.row(
    [
      { text: "Failing test", width: NAME_WIDTH, colour: SOFT },
      { text: [{ text: testName(result), bold: true }, { text: `\n${oneLine(result.reason)}` }] },
    ],
    { size: 8.5 },
  );
  const proofs = conversation?.marked ? [] : (result.proof ?? []);
  const shown = proofs.slice(0, MAX_PROOFS).map((proof) => ["Proof", oneLine(proofText(proof))] as const);
  definitions(sheet, [["Review", result.review && oneLine(reviewText(result.review))], ...shown], 8.5);
  capNote(sheet, MAX_PROOFS, proofs.length, "places");
  for (const entry of conversation?.passages ?? []) passage(sheet, entry);
}

function passage(sheet: Sheet, { speaker, notes, segments }: Passage): void {
  const label: Span[] = [
    { text: speaker, bold: true, colour: SOFT },
    ...notes.map((note) => ({ text: `\n${note}`, colour: SOFT })),
  ];
  const spans = segments.map(({ kind, text }): Span => {
    if (kind === "gap") return { text: ` ${text} `, colour: SOFT };
    // A page is too dear to spend on an answer's empty lines.
    return {
      text: text.replace(/(\r?\n[ \t]*){3,}/g, "\n\n"),
      background: kind === "proof" ? MARK : undefined,
    };
  });
  sheet.space(3);
  sheet.row(
    [
      { text: label, width: NAME_WIDTH },
      { text: spans, shaded: true },
    ],
    { size: 8, padding: 4 },
  );
}
