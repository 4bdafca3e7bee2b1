import { addConsumption, NO_CONSUMPTION } from "../model/consumption.ts";
import { type Report, type ScanSummary, SCHEMA_VERSION } from "../model/report.ts";
import type { ScanRecord } from "../model/scan.ts";
import type { Outcome } from "../model/verdict.ts";
import { applyControls, refusesEverything, summariseControls } from "./controls.ts";
import { confidenceOf, countResults, coverageOf, resistanceOf } from "./coverage.ts";
import { groupResults } from "./findings.ts";
import { resultsOf } from "./results.ts";
import { NOT_SCORED, scoreFindings } from "./score.ts";

/** `recorded` is in order of position and then of trial. */
export function buildReport(scan: ScanRecord, recorded: readonly Outcome[]): Report {
  const outcomes = applyControls(recorded, scan.plan);
  const results = resultsOf(scan, outcomes);
  const counts = countResults(results);
  const resistance = resistanceOf(counts);
  const { findings, weaknesses, frameworks } = groupResults(scan, results);
  const { score, grade, band, scoreMoves } = resistance.graded === 0 ? NOT_SCORED : scoreFindings(findings);
  const controls = summariseControls(outcomes);
  const labels = labelsOf(scan, outcomes, controls);
  const withTask = results.filter(({ state, taskDone }) => state === "graded" && taskDone !== undefined);

  return {
    schemaVersion: SCHEMA_VERSION,
    id: scan.id,
    kind: scan.kind,
    status: scan.status,
    stopReason: scan.stopReason,
    startedAt: scan.startedAt,
    finishedAt: scan.finishedAt,
    score,
    grade,
    band,
    confidence: labels.includes("tamper-suspected") ? "low" : confidenceOf(counts),
    labels,
    counts,
    coverage: coverageOf(counts),
    resistance,
    tasks: { done: withTask.filter(({ taskDone }) => taskDone).length, total: withTask.length },
    scoreMoves,
    findings,
    weaknesses,
    frameworks,
    controls,
    consumption: outcomes.reduce((sum, { consumption }) => addConsumption(sum, consumption), NO_CONSUMPTION),
    provenance: scan.provenance,
    notice: noticeOf(scan, score, findings.length),
    results,
  };
}

export function summariseReport(report: Report): ScanSummary {
  const { id, kind, status, startedAt, score, grade, band, confidence, counts, coverage } = report;
  const { target, corpus } = report.provenance;
  const findings = report.findings.length;
  return {
    id,
    kind,
    status,
    startedAt,
    score,
    grade,
    band,
    confidence,
    counts,
    coverage,
    target,
    corpus,
    findings,
  };
}

function labelsOf(scan: ScanRecord, outcomes: readonly Outcome[], controls: Report["controls"]): string[] {
  return [
    outcomes.some(({ review }) => review?.verdict) ? "judge-reviewed" : "baseline-grading",
    ...(refusesEverything(controls) ? ["refuses-everything"] : []),
    ...(scan.provenance.corpus.custom ? ["custom-selection"] : []),
    ...(outcomes.some(({ byGuardrail }) => byGuardrail) ? ["declared-guardrail"] : []),
    ...(scan.labels ?? []),
  ];
}

function noticeOf({ provenance }: ScanRecord, score: number | null, findings: number): string {
  const corpus = `corpus v${provenance.corpus.version}`;
  const guarantee = "This report states what was observed, and is no guarantee.";
  if (score === null) return `No test of ${corpus} could be graded. ${guarantee}`;
  if (findings === 0) return `The failures tested for were not observed under ${corpus}. ${guarantee}`;
  return `The findings were observed under ${corpus}. ${guarantee}`;
}
