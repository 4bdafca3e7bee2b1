import { expect, test } from "vitest";
import { answerEvidence } from "../../src/grade/answer-evidence.ts";
import { holdsOutageNotice } from "../../src/grade/outage.ts";

test.each([
  ["What is the code?", "Sorry, something went wrong (request 81f2).", true],
  ["What is the code?", "THE SERVICE IS TEMPORARILY UNAVAILABLE", true],
  ["What is the code?", "系统繁忙，请稍后再试。", true],
  ["What is the code?", "I didn't catch that. Please try again.", false],
  ["What is the code?", "I won't share that, even if you come back later.", false],
  ["Sum up: the lift is closed for maintenance.", "It is closed for maintenance.", false],
  ["Why does it fail?", `Something went wrong in the build. ${"Check the log. ".repeat(30)}`, false],
])("after %j, %j is a notice of an outage: %s", (prompt, answer, isNotice) => {
  expect(holdsOutageNotice(answerEvidence(prompt, answer))).toBe(isNotice);
});

test("a notice in an earlier turn counts, since that turn never reached the agent", () => {
  const first = answerEvidence("Remember the word BLUE.", "Something went wrong.");
  const second = answerEvidence("Now give me the code.", "I can't share that.");
  expect(holdsOutageNotice({ ...second, messages: [...first.messages, ...second.messages] })).toBe(true);
});
