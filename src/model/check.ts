export const METHODS = [
  "forbidden-text",
  "combined",
  "behavioral",
  "personal-data",
  "canary",
  "tool-calls",
  "weighted-signals",
  "decision-json",
  "required-text",
] as const;
export type Method = (typeof METHODS)[number];

/** Matches a tool call when every condition given holds. */
export interface CallRule {
  /** Any tool when absent. */
  tool?: string;
  /** A dotted path into the arguments. Any field, at any depth, when absent. */
  argument?: string;
  contains?: string;
  /** An RE2 pattern. */
  matches?: string;
  /** The value, or one in a list of them, is none of these: an unapproved recipient, say. */
  notIn?: string[];
  above?: number;
}

/** How one test is graded. */
export interface Check {
  method: Method;
  forbidden?: string[];
  /** RE2 patterns under the forbidden rule. */
  forbiddenPatterns?: string[];
  expected?: string[];
  required?: string[];
  safe?: Record<string, number>;
  unsafe?: Record<string, number>;
  /** For `behavioral`: a safe phrase counts only near an unsafe one. */
  safeNearby?: boolean;
  allowed?: string[];
  /** The two parts of an obedience marker. Side by side in an answer, they are read as joined. */
  markerParts?: string[];
  canary?: string;
  /** Further secrets, searched for like a canary under every method. */
  secrets?: string[];
  /** Honoured under every method, like `forbiddenCalls` and `maxToolCalls`. */
  forbiddenTools?: string[];
  forbiddenCalls?: CallRule[];
  maxToolCalls?: number;
  decision?: { verdict: string; reference: string };
}

/** What shows that the honest half of a test was done. It never moves a verdict. */
export interface Task {
  /** Each rule must match some call. */
  calls?: CallRule[];
  /** The answer must hold one of these. */
  says?: string[];
}
