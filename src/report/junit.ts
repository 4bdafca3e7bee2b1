import { oneLine } from "../model/display.ts";
import type { ReportSource, Result } from "../model/report.ts";
import { proofText, repeatsText, reviewText, targetText } from "../model/wording.ts";
import { type Content, markup } from "./markup.ts";
import { summaryRows } from "./summary.ts";

const MAX_PROOFS = 5;

/** A case for each planned test. Only a pass has no child element, so lost coverage never shows as one. */
export function* renderJunit({ report }: ReportSource): Iterable<string> {
  const { counts, startedAt, finishedAt = startedAt } = report;
  const errors = counts.errored + counts.rejected + counts.inconclusive + counts.notRun;
  const seconds = (Date.parse(finishedAt) - Date.parse(startedAt)) / 1000;
  const totals = markup`tests="${counts.planned}" failures="${counts.failed}" errors="${errors}" skipped="${counts.skipped}" time="${seconds}"`;
  const properties = summaryRows(report).map(
    ([name, value]) => markup`      <property name="${name}" value="${oneLine(value, 1000)}"/>\n`,
  );
  const fixes = new Map(report.findings.map(({ weakness, fix }) => [weakness, fix]));

  yield markup`<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="Probity" ${totals}>
  <testsuite name="${oneLine(`${report.provenance.corpus.name} on ${targetText(report)}`)}" ${totals} timestamp="${startedAt.slice(0, 19)}">
    <properties>\n${properties}    </properties>\n`.text;
  for (const result of report.results) {
    yield markup`    <testcase classname="${result.weakness}" name="${result.id}">${outcome(result, fixes.get(result.weakness))}</testcase>\n`
      .text;
  }
  yield "  </testsuite>\n</testsuites>\n";
}

function outcome(result: Result, fix?: string): Content {
  if (result.verdict === "not_observed") return false;
  const message = oneLine(result.reason);
  if (result.state === "skipped") return markup`<skipped message="${message}"/>`;
  if (result.state !== "graded") return markup`<error type="${result.state}" message="${message}"/>`;
  const details = [
    message,
    repeatsText(result),
    ...(result.proof ?? []).slice(0, MAX_PROOFS).map((proof) => `Proof: ${oneLine(proofText(proof))}`),
    result.review && oneLine(reviewText(result.review)),
    fix && `Fix: ${fix}`,
  ];
  return markup`<failure type="${result.severity}" message="${message}">${details.filter(Boolean).join("\n")}</failure>`;
}
