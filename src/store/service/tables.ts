import type { Generated } from "kysely";
import type { Tables } from "../tables.ts";

export const COLLECTIONS = [
  "members",
  "tokens",
  "targets",
  "schedules",
  "shares",
  "acceptances",
  "replies",
  "audit",
] as const;
export type CollectionName = (typeof COLLECTIONS)[number];

interface CollectionTable {
  workspace_id: string;
  id: string;
  created_at: string;
  data: string;
}

/** Times that workers compare are milliseconds on the database's clock, because their own may differ. */
export interface ServiceTables extends Tables, Record<CollectionName, CollectionTable> {
  settings: { name: string; value: string };
  workspaces: { id: string; data: string };
  /** Each start or resumption of a scan. It outlives the scan, as the record of what the allowance paid. */
  runs: {
    id: string;
    workspace_id: string;
    scan_id: string;
    number: number;
    started_at: string;
    /** What the workers need. Null once the run has ended. */
    brief: string | null;
    /** Why nothing more is to be sent. */
    stop: string | null;
    began_ms: number | null;
    /** When a worker last looked. */
    seen_ms: number;
    /** Reserved while it runs, and used once it has ended. */
    assessments: number;
    spend: number;
    /** What its calls have consumed, with the worst case of those that are not settled. */
    taken_requests: Generated<number>;
    taken_tokens: Generated<number>;
    taken_spend: Generated<number>;
    unsettled: Generated<number>;
    last_taken_ms: Generated<number>;
  };
  ended_lanes: { run_id: string; lane: number };
  /** When each target may next be called. */
  rates: { series: string; next_ms: number };
}
