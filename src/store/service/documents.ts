import type { Allowance, AuditEntry, Member, Schedule, Share, Token } from "../../model/api.ts";
import type { Authorization } from "../../model/scan.ts";
import type { TargetInfo } from "../../model/target.ts";

/** Encrypted with the server's key. */
export type Sealed = string & { readonly sealed: unique symbol };

export interface StoredWorkspace {
  id: string;
  name: string;
  allowance: Allowance | null;
  retentionDays: number | null;
}

export interface StoredTarget {
  name: string;
  config: string;
  secretNames: string[];
  secrets: Sealed;
  info: TargetInfo;
  /** What its scans call: the target, any judge and, on a shared server, their token URLs. */
  origins: string[];
  /** Those of them for which a member has shown control or, as a single user, given their word. */
  proof?: { by: string; at: string; origins: string[]; wasFetched: boolean };
}

export interface StoredSchedule extends Omit<Schedule, "id"> {
  /** Its URL and signing secret. */
  webhook?: Sealed;
  /** The last scan that was completed and scored. */
  baselineId?: string;
}

interface Note {
  series: string;
  weakness: string;
  by: string;
}

/** What each collection holds. The id of a token or a share is the hash of its secret. */
export interface Documents {
  members: Pick<Member, "name" | "role">;
  tokens: Omit<Token, "id" | "createdAt">;
  targets: StoredTarget;
  schedules: StoredSchedule;
  shares: Omit<Share, "id" | "createdAt">;
  acceptances: Note & { reason: string; expires: string; tests: string[] };
  replies: Note & { text: string };
  audit: Omit<AuditEntry, "at">;
}

/** All that a worker needs, beside the stored scan, to take part in a run. */
export interface Brief {
  series: string;
  /** The target as it was when the run started. Absent for a configuration file. */
  target?: { config: string; secrets: Sealed; authorization?: Authorization };
  isMetered: boolean;
  retryErrors?: boolean;
  /** The trial after which the first controls are to be sent again. */
  rechecksAfter?: string;
  /** How many trials it has to send. */
  total: number;
  lanes: number;
}

export interface Stop {
  status: "stopped" | "interrupted";
  reason: string;
}
