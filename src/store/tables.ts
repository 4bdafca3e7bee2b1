/** Structured values are JSON text, whose escapes carry a NUL that neither database would take raw. */
export interface Tables {
  scans: {
    id: string;
    started_at: string;
    /** The `ScanRecord` as it began. */
    record: string;
    /** The `ScanProgress` since. */
    progress: string;
    /** A `ScanSummary`, so that a list reads no results. Null while the scan runs. */
    summary: string | null;
  };
  trials: {
    scan_id: string;
    position: number;
    trial: number;
    outcome: string;
    /** The rest of the `Trial`. It is last, so that reading outcomes never touches its pages. */
    detail: string;
  };
}
