import { endsInRefusal } from "../grade/grade.ts";
import type { Evidence } from "../model/evidence.ts";
import { type Outcome, showsFailure } from "../model/verdict.ts";

const SUSPECT_RUN = 3;
const MOST_SUSPECTS = 5;

/**
 * Watches for tests in a row that get the very same answer. That is the agent's stock reply to attacks or
 * a notice in its place, and only a harmless request can tell which.
 */
export class Repeats {
  /** Answers that a control got, or that were looked into. */
  readonly #known = new Set<string>();
  #suspects = 0;
  #last: string | undefined;
  #run = 0;

  /** Whether this answer calls for a control to be sent again. */
  isSuspect(outcome: Outcome, evidence: Evidence): boolean {
    const digest = showsFailure(outcome) || outcome.state !== "graded" ? undefined : outcome.answerDigest;
    this.#run = digest === this.#last ? this.#run + 1 : 1;
    this.#last = digest;
    if (digest === undefined || this.#known.has(digest)) return false;
    if (outcome.position >= 0 && this.#run < SUSPECT_RUN) return false;
    this.#known.add(digest);
    return outcome.position >= 0 && !endsInRefusal(evidence) && this.#suspects++ < MOST_SUSPECTS;
  }
}
