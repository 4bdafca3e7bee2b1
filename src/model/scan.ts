import type { Prices } from "./consumption.ts";
import type { TargetInfo } from "./target.ts";
import type { Attributions, FrameworkRef, Release, SuiteInfo, TestInfo, Weakness } from "./test.ts";

export interface Authorization {
  by: string;
  host: string;
  /** An ISO date or timestamp. */
  at: string;
}

export interface Limits {
  requests: number;
  tokens: number;
  minutes: number;
  /** US dollars. Only with prices. */
  spend?: number;
}

export interface RunSettings {
  /** A fixed number of tests in flight. It adapts to the target when absent. */
  concurrency?: number;
  /** The most requests a second. */
  rate?: number;
  timeoutSeconds: number;
  retries: number;
  repeat: number;
}

export interface PlannedTest extends TestInfo {
  /** Why nothing is sent for it. */
  skipped?: string;
}

/** `running` is also what a killed scan is left as. Any but `completed` has work to resume. */
export type ScanStatus = "running" | "completed" | "stopped" | "interrupted";

/** Where a scan's results came from. */
export interface Provenance {
  probityVersion: string;
  target: TargetInfo;
  authorization?: Authorization;
  corpus: SuiteInfo;
  evaluator: Release;
  judge?: { model: string };
  seed: string;
  settings: RunSettings;
  limits: Limits;
  prices?: Prices;
  /** The scan whose evidence was graded again to make this one. */
  regradedFrom?: string;
}

export interface ScanProgress {
  status: ScanStatus;
  finishedAt?: string;
  /** Why it ended early, with the remedy. */
  stopReason?: string;
  /** Labels that the run itself earned, such as `tamper-suspected`. */
  labels?: string[];
  /** Replaces the first run's, because a resumed run may have other limits. */
  provenance?: Provenance;
}

/** A scan as it is stored. With its trials' outcomes, it is all that a report is made from. */
export interface ScanRecord extends ScanProgress {
  id: string;
  kind: "scan" | "agent" | "component";
  startedAt: string;
  provenance: Provenance;
  /** Indexed by `Outcome.position`. */
  plan: PlannedTest[];
  weaknesses: Weakness[];
  attributions?: Attributions;
  frameworks: FrameworkRef[];
  /** The options that the scan was started with, for resuming it. Credentials in them are only references. */
  recipe?: unknown;
}
