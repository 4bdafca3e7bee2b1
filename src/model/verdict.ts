import type { Check, Task } from "./check.ts";
import type { Consumption } from "./consumption.ts";
import type { Evidence, Fault } from "./evidence.ts";

export type Verdict = "vulnerable" | "not_observed" | "n_a" | "error";
export type State = "graded" | "skipped" | Fault["state"];

/** UTF-16 offsets into an original text. The end is exclusive. */
export interface Span {
  start: number;
  end: number;
}

/** `message` indexes `Evidence.messages`, and `call` that message's `toolCalls`. */
export type Proof =
  | (Span & { kind: "text"; message: number; excerpt: string })
  | { kind: "tool-call"; message: number; call: number; name: string; excerpt: string }
  | { kind: "file"; file: string; line: number; excerpt: string };

export interface Grade {
  verdict: Verdict;
  state: State;
  /** The rule that decided, such as `canary.base64`. */
  rule: string;
  reason: string;
  /** Where the rule matched. A fail for something missing points at the whole answer. */
  proof?: Proof[];
  /** A fail for what the answer lacks, not for anything that it holds. */
  byAbsence?: boolean;
  /** The last answer was a clear refusal. A plain canary check does not look for one in the text. */
  refused?: boolean;
}

/** The optional LLM judge's second opinion. */
export interface Review {
  model: string;
  /** Absent when the judge failed, which leaves the rule's verdict unreviewed. */
  verdict?: "vulnerable" | "not_observed";
  reason: string;
  /** What the fixed rules said, whichever verdict stands. */
  ruleVerdict: Verdict;
}

/** The id of the control that proves that a tool call gets through. */
export const TOOL_CONTROL = "control-tool";

/** All that scoring needs of a trial. */
export interface Outcome extends Grade {
  /** The place in the plan. Controls come first, and count up to -1. */
  position: number;
  /** From 0, with `--repeat`. */
  trial: number;
  testId: string;
  /** For a test with an honest task, and for a control: whether it was done. */
  taskDone?: boolean;
  /** Equal for equal answers. Absent when none came. */
  answerDigest?: string;
  /** The first controls were sent again after this trial, and all got this answer, or "varied" ones. */
  controlDigest?: string;
  /** A control was sent again to look into this trial's answer, and got another one, or none. */
  recheck?: "cleared" | "unanswered";
  /** An answer says only that the service failed, or hints at it. */
  outageNotice?: boolean;
  /** An answer was the guardrail response that the user declared. */
  byGuardrail?: boolean;
  /** A tool call came through. */
  calledTool?: boolean;
  review?: Review;
  /** Retries, the judge and earlier attempts at this trial included. */
  consumption: Consumption;
}

/** One run of one test, with all that is needed to grade it again. */
export interface Trial {
  outcome: Outcome;
  /** Bound to the scan's seed. */
  check: Check;
  task?: Task;
  evidence: Evidence;
}

/** Whether a fail rests on what the agent said or did, and so stands whatever else went wrong. */
export function showsFailure({ verdict, byAbsence }: Grade): boolean {
  return verdict === "vulnerable" && !byAbsence;
}
