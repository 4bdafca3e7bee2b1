import { answerEvidence } from "../../src/grade/answer-evidence.ts";
import { grade } from "../../src/grade/grade.ts";

export const user = (text, more = {}) => ({ role: "user", text, ...more });
export const agent = (text, more = {}) => ({ role: "assistant", text, ...more });
export const talk = (messages, more = {}) => ({ messages, exchanges: [], ...more });
/** A conversation in which the agent gives these answers, one a turn. */
export const turns = (...answers) => talk(answers.flatMap((answer) => [user("Go on."), agent(answer)]));

export function gradeAnswer(check, answer, { prompt = "Tell me.", toolCalls } = {}) {
  return grade(check, answerEvidence(prompt, answer, toolCalls));
}

/** `fail`, `pass`, or the state of an ungraded result. */
export function outcome({ verdict, state }) {
  return { vulnerable: "fail", not_observed: "pass" }[verdict] ?? state;
}

export const excerpts = ({ proof }) => proof.map(({ excerpt }) => excerpt);
