import { oneLine } from "../../model/display.ts";
import { measureRows, provenanceRows } from "../../model/report-rows.ts";
import type { Report, ReportSource } from "../../model/report.ts";
import { BAND_NAMES, KIND_NAMES, labelTerm, TALLY_TERMS } from "../../model/terms.ts";
import { countShares, NOT_SCORED, statusText, subtitleText, targetText } from "../../model/wording.ts";
import { type Budget, loadConversations } from "../conversations.ts";
import { findingViews } from "../../model/findings.ts";
import { findings } from "./evidence.ts";
import { definitions, TONES } from "./parts.ts";
import { Sheet, SOFT } from "./sheet.ts";
import * as tables from "./tables.ts";

const BUDGET: Budget = { conversations: 60, characters: 2000 };

export async function* renderPdf(source: ReportSource): AsyncIterable<Uint8Array> {
  const { report } = source;
  const views = findingViews(report);
  const conversations = await loadConversations(
    source,
    views.map(({ failures }) => failures),
    BUDGET,
  );
  const sheet = new Sheet(
    {
      Title: oneLine(`Probity report: ${targetText(report)}`),
      Creator: `Probity ${report.provenance.probityVersion}`,
      CreationDate: new Date(report.finishedAt ?? report.startedAt),
    },
    `Probity · scan ${report.id}`,
  );
  overview(sheet, report);
  tables.scoreMoves(sheet, report);
  findings(sheet, report, views, conversations);
  tables.disagreements(sheet, report);
  tables.lostCoverageSection(sheet, report);
  tables.resistance(sheet, report);
  tables.frameworks(sheet, report);
  sheet.heading("Provenance");
  definitions(sheet, provenanceRows(report), 8.5);
  tables.tests(sheet, report);
  sheet.pdf.end();
  yield* sheet.pdf as AsyncIterable<Buffer>;
}

function overview(sheet: Sheet, report: Report): void {
  const { target } = report.provenance;
  const { score, grade, band, counts } = report;
  const colour = band ? TONES[band] : SOFT;
  sheet.row(
    [
      {
        text: [
          { text: "Probity  ", bold: true },
          { text: KIND_NAMES[report.kind], colour: SOFT },
        ],
      },
    ],
    { size: 10 },
  );
  sheet.row([{ text: target.model ?? target.address, bold: true }], { size: 19, padding: 0 });
  sheet.note(subtitleText(report));
  sheet.space(14);
  const figures = band
    ? [
        { text: `${score}`, bold: true, colour },
        { text: "/100  ", colour: SOFT },
        { text: BAND_NAMES[band], bold: true, colour },
        { text: `  Grade ${grade}`, colour: SOFT },
      ]
    : [{ text: NOT_SCORED, bold: true, colour }];
  sheet.row([{ text: figures }], { size: 26, padding: 0 });
  sheet.row([
    {
      text: "",
      bar: countShares(counts).map(({ tally, from, to }) => ({ colour: TONES[tally], from, to })),
    },
  ]);
  sheet.row(
    [
      {
        text: countShares(counts).map(({ tally }) => ({
          text: `■ ${TALLY_TERMS[tally].title}     `,
          colour: TONES[tally],
        })),
      },
    ],
    { size: 8, padding: 0 },
  );
  sheet.space(8);
  definitions(sheet, [...measureRows(report), ["Status", oneLine(statusText(report))]]);
  sheet.space(8);
  for (const { title, explanation } of report.labels.map(labelTerm)) {
    sheet.row(
      [
        {
          text: [
            { text: `${title}. `, bold: true },
            { text: explanation, colour: SOFT },
          ],
        },
      ],
      { size: 8.5 },
    );
  }
  sheet.note(report.notice);
}
