import type { Tally } from "../model/terms.ts";

/** Holds the scans made on the command line. */
export const DEFAULT_WORKSPACE = "default";

/** Structured values are JSON text, whose escapes carry a NUL that neither database would take raw. */
export interface Tables {
  scans: {
    id: string;
    workspace_id: string;
    /** Equal for scans of one target. */
    series: string;
    started_at: string;
    /** Who and what started it through the service. */
    origin: string | null;
    /** The `ScanRecord` as it began. */
    record: string;
    /** The `ScanProgress` since. */
    progress: string;
    /** A `ScanSummary`, so that a list reads no results. Null while the scan runs. */
    summary: string | null;
    /** A `ScanOverview`, so that opening it reads none either. */
    overview: string | null;
  };
  trials: {
    scan_id: string;
    position: number;
    trial: number;
    /** Which of the service's runs of the scan made it. 0 outside the service. */
    run: number;
    tally: Tally;
    outcome: string;
    /** The rest of the `Trial`. It is last, so that reading outcomes never touches its pages. */
    detail: string;
  };
}
