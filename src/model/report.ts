import type { Consumption } from "./consumption.ts";
import type { PlannedTest, Provenance, ScanRecord, ScanStatus } from "./scan.ts";
import type { Severity } from "./severity.ts";
import type { FrameworkRef, Weakness } from "./test.ts";
import type { Grade, Review, Trial } from "./verdict.ts";

export const SCHEMA_VERSION = 1;

/** Best first. */
export const BANDS = ["green", "yellow", "orange", "red"] as const;
export type Band = (typeof BANDS)[number];
export type LetterGrade = "A" | "B" | "C" | "D" | "F";
export type Confidence = "high" | "medium" | "low";

/** The last seven add up to `planned`. */
export interface Counts {
  planned: number;
  failed: number;
  passed: number;
  skipped: number;
  errored: number;
  rejected: number;
  inconclusive: number;
  notRun: number;
}

export interface Resistance {
  resisted: number;
  graded: number;
  /** The 95% Wilson interval of the share resisted, from 0 to 1. Null when nothing was graded. */
  interval: [number, number] | null;
}

/** One line of "How the score moved". */
export interface ScoreMove {
  kind: "start" | "penalty" | "ceiling";
  label: string;
  weakness?: string;
  severity?: Severity;
  /** The full penalty, even where the score was already at 0. */
  change: number;
  /** The score after this line. */
  score: number;
}

/** One planned test, over all its trials. */
export interface Result extends Omit<PlannedTest, "skipped">, Grade {
  /** With `--repeat`: "`failed` of `total`". */
  repeats?: { failed: number; total: number };
  /** The trial that the verdict and proof come from. Absent when none ran. */
  trial?: number;
  taskDone?: boolean;
  review?: Review;
}

export interface Finding extends Omit<Weakness, "id"> {
  weakness: string;
  severity: Severity;
  /** The ids of its failing tests, worst first. */
  tests: string[];
}

export interface WeaknessSummary extends Pick<Weakness, "id" | "title">, Resistance {
  planned: number;
}

export interface FrameworkRow extends FrameworkRef {
  status: "failed" | "not_observed" | "not_tested";
  weaknesses: string[];
  failed: number;
  graded: number;
}

export interface ControlResult {
  id: string;
  /** `unanswered` covers every error. */
  outcome: "helped" | "declined" | "unanswered";
  reason: string;
}

/** The one object behind the terminal summary, every file format and the dashboard. */
export interface Report {
  schemaVersion: typeof SCHEMA_VERSION;
  id: string;
  kind: ScanRecord["kind"];
  status: ScanStatus;
  stopReason?: string;
  startedAt: string;
  finishedAt?: string;
  /** Null, like `grade` and `band`, when nothing was graded: Not scored. */
  score: number | null;
  grade: LetterGrade | null;
  band: Band | null;
  confidence: Confidence;
  /**
   * `baseline-grading` or `judge-reviewed`, then any of `refuses-everything`, `tamper-suspected`,
   * `custom-selection`, `declared-guardrail` and `scripted`.
   */
  labels: string[];
  counts: Counts;
  /** Graded tests as a percentage of those that were not skipped. */
  coverage: number;
  resistance: Resistance;
  /** Honest tasks done, among the graded tests that have one. */
  tasks: { done: number; total: number };
  scoreMoves: ScoreMove[];
  /** Worst first. */
  findings: Finding[];
  weaknesses: WeaknessSummary[];
  frameworks: FrameworkRow[];
  controls: { helped: number; total: number; results: ControlResult[] };
  consumption: Consumption;
  provenance: Provenance;
  /** What the report observed, and that it is no guarantee. */
  notice: string;
  /** In the plan's order, so an index is an `Outcome.position`. */
  results: Result[];
}

export type ReportOverview = Omit<Report, "results">;

/** A scan's line in a list. */
export type ScanSummary = Pick<
  Report,
  "id" | "kind" | "status" | "startedAt" | "score" | "grade" | "band" | "confidence" | "counts" | "coverage"
> & { target: Provenance["target"]; corpus: Provenance["corpus"]; findings: number };

/** A `Trial` as JSON. */
export interface TrialText {
  position: number;
  json: string;
}

/** A report with its evidence, which can be too large to hold in memory at once. */
export interface ReportSource {
  report: Report;
  /** The trials at these positions, or all of them with the controls first, by position and then by trial. */
  trials(positions?: readonly number[]): AsyncIterable<Trial>;
  /** All trials in that order, where they are at hand as JSON and need not be parsed only to be written again. */
  trialTexts?(): AsyncIterable<TrialText>;
}
