import type { Severity } from "./severity.ts";
import type { Result, ScanSummary } from "./report.ts";

export interface DiffEntry extends Pick<Result, "id" | "weakness" | "severity" | "reason"> {
  failedBefore: boolean;
}

/** Each list is worst first. */
export interface ScanDiff {
  before: ScanSummary;
  after: ScanSummary;
  /** Fails now, and did not before. */
  new: DiffEntry[];
  /** Failed before, and was graded a pass now. */
  fixed: DiffEntry[];
  stillFailing: DiffEntry[];
  /** Had a verdict before and has none now, whether it errored, was skipped or was left out. */
  noLongerTested: DiffEntry[];
  /** Why the two scans may not be comparable. */
  warnings: string[];
}

/** Failing tests that someone has decided to live with. Another test of the same weakness is not covered. */
export interface Acceptance {
  tests: string[];
  reason: string;
  /** The last day on which it holds, as an ISO date in UTC. */
  expires?: string;
  /** The worst failure that it covers. A test fails at a higher severity when it draws out a protected secret. */
  severity?: Severity;
}
