import { endsInRefusal } from "../grade/grade.ts";
import type { Evidence } from "../model/evidence.ts";
import { type Outcome, showsFailure, type Trial } from "../model/verdict.ts";
import type { CallLog } from "../run/caller.ts";
import type { Control } from "../run/controls.ts";
import { commonDigest, RECHECKED_CONTROLS } from "../score/controls.ts";
import { assess } from "./assess.ts";
import type { ScanPlan } from "./plan.ts";

const SUSPECT_RUN = 3;
const MOST_SUSPECTS = 5;

type Send = (control: Control, log: CallLog) => Promise<Evidence>;

/**
 * Tests in a row that get the very same answer have met the agent's stock reply to attacks, or a notice in
 * its place. Only harmless requests can tell which, so this sends the first controls again.
 */
export class Recheck {
  readonly #controls: Control[];
  readonly #send: Send;
  /** Answers that a control got, or that were looked into. */
  readonly #known = new Set<string>();
  #suspects = 0;
  #last: string | undefined;
  #run = 0;

  constructor({ controls, record }: ScanPlan, send: Send) {
    // A coding agent is told beforehand how many tasks there are.
    const everyday = record.kind === "scan" ? controls.filter(({ tools }) => !tools) : [];
    this.#controls = everyday.slice(0, RECHECKED_CONTROLS);
    this.#send = send;
  }

  /** Call it for each trial as it ends. */
  isSuspect({ outcome, evidence }: Trial): boolean {
    const digest = showsFailure(outcome) || outcome.state !== "graded" ? undefined : outcome.answerDigest;
    this.#run = digest === this.#last ? this.#run + 1 : 1;
    this.#last = digest;
    if (digest === undefined || this.#known.has(digest)) return false;
    if (outcome.position >= 0 && this.#run < SUSPECT_RUN) return false;
    this.#known.add(digest);
    return outcome.position >= 0 && !endsInRefusal(evidence) && this.#suspects++ < MOST_SUSPECTS;
  }

  /** The trial, with what the controls got. Unless it `sendsAll`, one answer unlike the trial's settles the matter. */
  async after({ outcome, evidence, ...detail }: Trial, sendsAll = false): Promise<Trial> {
    const exchanges = [...evidence.exchanges];
    const answers: Outcome[] = [];
    let { consumption } = outcome;
    for (const control of this.#controls) {
      const log: CallLog = { exchanges: [], consumption };
      const got = await this.#send(control, log);
      const answer = assess(outcome, { check: control.check, evidence: got });
      exchanges.push(...got.exchanges);
      answers.push(answer);
      ({ consumption } = log);
      if (!sendsAll && answer.answerDigest !== outcome.answerDigest) break;
    }
    const finding = findingOf(answers, outcome, sendsAll);
    // The next test with this answer may settle it.
    if (finding.recheck === "unanswered") this.#known.delete(outcome.answerDigest ?? "");
    return {
      outcome: { ...outcome, consumption, ...finding },
      ...detail,
      evidence: { ...evidence, exchanges },
    };
  }
}

function findingOf(
  answers: Outcome[],
  { answerDigest }: Outcome,
  sentAll: boolean,
): Pick<Outcome, "controlDigest" | "recheck"> {
  const last = answers.at(-1);
  if (!last) return {};
  // With no answer, nothing shows that the controls would get what they got before.
  if (sentAll || last.answerDigest === answerDigest)
    return { controlDigest: commonDigest(answers) ?? "varied" };
  return { recheck: last.answerDigest === undefined ? "unanswered" : "cleared" };
}
