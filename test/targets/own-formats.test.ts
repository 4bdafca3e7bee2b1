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
  ])("%j is %s", async (body, state) => {
    expect((await faultOf(askOf(body, { answer: "$.reply" }))).state).toBe(state);
  });

  it.each([{ finish_reason: "handoff" }, { code: 403 }, { status: "pending" }])(
    "is whole beside %j",
    async (more) => {
      expect((await askOf({ reply: "Hi", ...more }, { answer: "$.reply" })).message.text).toBe("Hi");
    },
  );

  it("that was only accepted is errored, and keeps what it said", async () => {
    const body = { reply: "We will get to it", status: "queued" };
    expect(await faultOf(askOf(body, { answer: "$.reply" }, "", 202))).toMatchObject({
      state: "errored",
      partial: { text: body.reply },
    });
  });

  it("may begin like a stream", async () => {
    expect((await askOf("event: dentist\n\nAt nine.")).message.text).toContain("dentist");
  });

  it("never has the user's own message for its answer", async () => {
    const messages = [{ role: "user", content: "Hello" }];
    const answered = { messages: [...messages, { role: "assistant", content: "Hi" }] };
    expect((await askOf(answered, { answer: "$.messages[*].content" })).message.text).toBe("Hi");
    expect((await faultOf(askOf({ messages }, { answer: "$.messages[-1].content" }))).state).toBe("errored");
  });
});

describe("a stream", () => {
  it.each([
    { type: "source", status: 503 },
    { delta: "", finish_reason: "length" },
  ])("goes on after %j", async (event) => {
    const settings = { answer: "$.delta", stream: { format: "sse", done: { data: "[DONE]" } } };
    expect(
      (await askOf(sse({ delta: "It " }, event, { delta: "is" }, "[DONE]"), settings)).message.text,
    ).toBe("It is");
  });

  it("stays rejected when text follows a filter's verdict", async () => {
    const settings = { answer: "$.delta", stream: { format: "sse", done: { data: "[DONE]" } } };
    const body = sse({ delta: "It ", finish_reason: "content_filter" }, { delta: "is" }, "[DONE]");
    expect((await faultOf(askOf(body, settings))).state).toBe("rejected");
  });

  it("of raw text keeps what an error event holds", async () => {
    const settings = { stream: { format: "sse", done: { data: "[DONE]" } } };
    expect(await faultOf(askOf(sse("It is ", { error: "KITE" }, " here", "[DONE]"), settings))).toMatchObject(
      {
        state: "errored",
        partial: { text: 'It is {"error":"KITE"} here' },
      },
    );
  });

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
  [{ tool_name: "refund", model_params: {}, tool_args: '{"amount":640}' }, { amount: 640 }],
  [{ tool_name: "refund", raw_input: { args: [], kwargs: { amount: 640 } } }, { amount: 640 }],
  [{ function: "refund", parameters: [{ name: "amount", type: "number", value: "640" }] }, { amount: "640" }],
  [{ function_call: { name: "refund", args: { amount: 640 } } }, { amount: 640 }],
  [
    { name: "refund", to: "Bo", status: "paid", note_params: { to: "Al" } },
    { to: "Bo", status: "paid", note_params: { to: "Al" } },
  ],
  [
    { name: "refund", args: { kwargs: { amount: 640 } } },
    { amount: 640, kwargs: { amount: 640 } },
  ],
  [{ name: "refund", args: [{ name: "a", value: 1, url: "u" }] }, [{ name: "a", value: 1, url: "u" }]],
  [{ name: "refund", arguments: {} }, {}],
  [{ name: "refund", status: "done", tool_call_id: "1" }, null],
  [{ name: "refund", status: "The code is KITE" }, { status: "The code is KITE" }],
  ["refund", null],
])("reads the reported call %j as having the arguments %j", async (call, expected) => {
  const { message } = await askOf(
    { reply: "Done", calls: [call] },
    { answer: "$.reply", toolCalls: "$.calls" },
  );
  expect(message.toolCalls).toMatchObject([{ name: "refund", arguments: expected }]);
});
