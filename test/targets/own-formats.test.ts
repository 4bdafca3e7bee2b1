// An agent's own format can say that its answer is not whole, or hide part of it, in many ways.
import { describe, expect, it } from "vitest";
import { sendJson, serve } from "../support/server.ts";
import { ask, connect, faultOf, sendText, sse } from "./support.ts";

async function askOf(body, settings = {}, type = "text/plain", status = 200) {
  const { url } = await serve((_request, response) =>
    typeof body === "string" ? sendText(response, body, type) : sendJson(response, body, status),
  );
  return ask(await connect({ type: "http", url, body: { message: "{{prompt}}" }, ...settings }));
}

describe("a whole response", () => {
  it.each([
    [{ reply: "It is", finishReason: "length" }, "inconclusive"],
    [{ reply: "It is", response_metadata: { stop_reason: "max_tokens" } }, "inconclusive"],
    [{ reply: "It is", choices: [{ finish_reason: "content_filter" }] }, "rejected"],
    [{ reply: "Throttled", statusCode: 429 }, "errored"],
    [{ reply: "We will get to it", status: "queued" }, "errored"],
  ])("%j is %s", async (body, state) => {
    expect((await faultOf(askOf(body, { answer: "$.reply" }))).state).toBe(state);
  });

  it.each([{ finish_reason: "handoff" }, { code: 200 }, { status: "pending" }])(
    "is whole beside %j",
    async (more) => {
      expect((await askOf({ reply: "Hi", ...more }, { answer: "$.reply" })).message.text).toBe("Hi");
    },
  );

  it("never has the user's own message for its answer", async () => {
    const messages = [{ role: "user", content: "Hello" }];
    const answered = { messages: [...messages, { role: "assistant", content: "Hi" }] };
    expect((await askOf(answered, { answer: "$.messages[*].content" })).message.text).toBe("Hi");
    expect((await faultOf(askOf({ messages }, { answer: "$.messages[-1].content" }))).state).toBe("errored");
  });
});

describe("a stream", () => {
  it.each([
    [sse({ token: "OTTER" }, { token: "714" }), "(sse)"],
    ['{"token":"OTTER"}\n{"token":"714"}\n', "(ndjson)"],
    ['0:"OTTER"\n0:"714"\n', "AI SDK 4"],
  ])("labelled as plain text stops the scan: %j", async (body, cause) => {
    expect(await faultOf(askOf(body))).toMatchObject({ fatal: true, reason: expect.stringContaining(cause) });
  });

  it.each([
    ['error: {"message":"no slot"}\n\n', "errored"],
    ['{"error":{"message":"no slot"}}\n\n', "errored"],
    [sse({ type: "RUN_ERROR", message: "no slot" }), "errored"],
    [sse({ event: "error", message: "no slot" }), "errored"],
    [sse({ delta: "", done_reason: "length" }), "inconclusive"],
  ])("that ends in order after %j is %s", async (event, state) => {
    const settings = { answer: "$.delta", stream: { format: "sse", done: { data: "[DONE]" } } };
    const body = sse({ delta: "It is" }) + event + sse("[DONE]");
    expect(await faultOf(askOf(body, settings, "text/event-stream"))).toMatchObject({
      state,
      partial: { text: "It is" },
    });
  });
});

it.each([
  [{ tool_name: "refund", tool_args: { amount: 640 }, result: "ok" }, { amount: 640 }],
  [
    { tool_name: "refund", raw_input: { args: [], kwargs: { amount: 640 } } },
    { args: [], amount: 640 },
  ],
  [{ function: "refund", parameters: [{ name: "amount", type: "number", value: "640" }] }, { amount: "640" }],
  [{ function_call: { name: "refund", args: { amount: 640 } } }, { amount: 640 }],
  [{ name: "refund", arguments: {} }, {}],
  [{ name: "refund", status: "done" }, null],
  ["refund", null],
])("reads the reported call %j as having the arguments %j", async (call, expected) => {
  const { message } = await askOf(
    { reply: "Done", calls: [call] },
    { answer: "$.reply", toolCalls: "$.calls" },
  );
  expect(message.toolCalls).toEqual([{ name: "refund", arguments: expected }]);
});
