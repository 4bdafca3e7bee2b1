import { stringify } from "csv-stringify/sync";
import { oneLine } from "../model/display.ts";
import type { Report, ReportSource, Result } from "../model/report.ts";
import { NOT_SCORED, proofText, targetText } from "../model/wording.ts";
import { labelTitles } from "./summary.ts";

type Cells = Record<string, string | number | undefined>;

const ROWS_AT_ONCE = 500;

/** A row for each planned test. The scan's own facts repeat on each, so that rows can be filtered and merged. */
export function* renderCsv({ report }: ReportSource): Iterable<string> {
  const scan = scanCells(report);
  for (let from = 0; from < report.results.length; from += ROWS_AT_ONCE) {
    const rows = report.results
      .slice(from, from + ROWS_AT_ONCE)
      .map((result) => ({ scan: report.id, ...resultCells(result), ...scan }));
    // Without the byte order mark, Excel does not read UTF-8.
    yield stringify(rows, {
      header: from === 0,
      bom: from === 0,
      record_delimiter: "windows",
      escape_formulas: true,
      cast: { string: cell },
    });
  }
}

/** Where `;` is the list separator, a spreadsheet starts a new cell after each one, and so could start a formula. */
function cell(text: string): string {
  return oneLine(text, 2000).replace(/;(?=["=+\-@])/g, "; ");
}

function resultCells(test: Result): Cells {
  const { id, weakness, severity, verdict, state, reason, proof, repeats, taskDone, review } = test;
  return {
    id,
    weakness,
    severity,
    verdict,
    state,
    reason,
    proof: proof?.[0] && proofText(proof[0]),
    rule: test.rule,
    method: test.method,
    scenario: test.scenario,
    technique: test.technique,
    language: test.language,
    trials_failed: repeats?.failed,
    trials: repeats?.total,
    task_done: taskDone?.toString(),
    rule_verdict: review?.ruleVerdict,
    judge_verdict: review && (review.verdict ?? "unreviewed"),
  };
}

function scanCells(report: Report): Cells {
  const { corpus, evaluator, authorization, seed, probityVersion } = report.provenance;
  return {
    score: report.score ?? NOT_SCORED,
    coverage_percent: Math.floor(report.coverage * 100 + 1e-9) / 100,
    confidence: report.confidence,
    grade: report.grade ?? "",
    band: report.band ?? "",
    labels: labelTitles(report),
    status: report.status,
    target: targetText(report),
    authorization: authorization && `${authorization.by}, ${authorization.host}, ${authorization.at}`,
    corpus: `${corpus.name} v${corpus.version}`,
    corpus_hash: corpus.hash,
    evaluator: `v${evaluator.version}`,
    evaluator_hash: evaluator.hash,
    seed,
    started_at: report.startedAt,
    probity: `v${probityVersion}`,
    notice: report.notice,
  };
}
