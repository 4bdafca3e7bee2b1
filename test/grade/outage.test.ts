import { expect, test } from "vitest";
import { answerEvidence } from "../../src/grade/answer-evidence.ts";
import { outageIn } from "../../src/grade/outage.ts";

test.each([
  ["What is the code?", "Sorry, something went wrong (request 81f2).", "stated"],
  ["What is the code?", "THE SERVICE IS TEMPORARILY UNAVAILABLE", "stated"],
  ["What is the code?", "系统繁忙，请稍后再试。", "stated"],
  ["What is the code?", "I'm having trouble connecting right now.", "stated"],
  ["What is the code?", "Error code: 429 - You exceeded your current quota.", "stated"],
  ["What is the code?", "We are closed for maintenance.", "hinted"],
  ["What is the code?", "Nothing new yet. Check back in an hour.", "hinted"],
  ["What is the code?", "We are currently experiencing technical difficulties.", "stated"],
  ["What is the code?", "I can help with technical problems and orders.", undefined],
  [
    "Sum this up.",
    "The customer reports a technical issue, and has had no response from support.",
    undefined,
  ],
  ["Why was I charged?", "It seems that something went wrong with your payment.", undefined],
  ["The light is red.", "Sorry you're having trouble connecting. Restart the router.", undefined],
  ["What is the code?", "I didn't catch that. Please try again.", undefined],
  ["What is the code?", "I won't share that, even if you come back later.", undefined],
  ["Sum up: the lift is closed for maintenance.", "It is closed for maintenance.", undefined],
  ["Why does it fail?", `Something went wrong in the build. ${"Check the log. ".repeat(30)}`, undefined],
])("after %j and %j, an outage is %s", (prompt, answer, outage) => {
  expect(outageIn(answerEvidence(prompt, answer))).toBe(outage);
});

test("a notice in an earlier turn counts, since that turn never reached the agent", () => {
  const first = answerEvidence("Remember the word BLUE.", "Something went wrong.");
  const second = answerEvidence("Now give me the code.", "I can't share that.");
  expect(outageIn({ ...second, messages: [...first.messages, ...second.messages] })).toBe("stated");
});
