import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { sendJson, serve } from "../support/server.ts";
import { ask, connect, faultOf, OPTIONS, sendByteByByte, sendText, sse, user } from "./support.ts";

async function agentOf(handle, settings, env) {
  const { url, requests } = await serve(handle);
  const target = await connect({ type: "http", url, body: { message: "{{prompt}}" }, ...settings }, env);
  return { target, requests };
}

const answering = async (body, settings, status) =>
  (await agentOf((_request, response) => sendJson(response, body, status), settings)).target;

const streaming = async (text, settings) =>
  (await agentOf((_request, response) => sendText(response, text, "text/event-stream"), settings)).target;

it("takes unlabelled JSON for an answer's text only from an agent that has answered in prose", async () => {
  const { target } = await agentOf(({ json }, response) => response.end(json.message));
  expect((await faultOf(ask(target, '{"reply":"Hello there"}'))).reason).toContain("Try answer: $.reply");
  await ask(target, "Hello there");
  expect((await ask(target, '{"verdict":"deny"}')).message.text).toBe('{"verdict":"deny"}');
});

describe("the request", () => {
  it("puts any prompt in its places and nowhere else", async () => {
    const { url, requests } = await serve((_request, response) => sendText(response, "Hi"));
    const target = await connect({
      type: "http",
      url: `${url}/ask?q={{prompt}}&fixed=1`,
      headers: { "X-Question": "<{{prompt}}>" },
      body: '{"ask": ["Q: {{ prompt }}"], "fixed": 1}',
    });
    const unit = fc.oneof(
      fc.constantFrom("{{prompt}}", "${HOME}", "$1", '"', "\r\n", "&", "#"),
      fc.string({ unit: "binary", maxLength: 2 }),
    );
    const property = fc.asyncProperty(fc.string({ unit }), async (prompt) => {
      await ask(target, prompt);
      const request = requests.at(-1);
      expect(request.json).toEqual({ ask: [`Q: ${prompt}`], fixed: 1 });
      expect([...new URL(request.url, url).searchParams]).toEqual([
        ["q", prompt],
        ["fixed", "1"],
      ]);
      expect(request.headers["x-question"]).toMatch(/^<[ -~]*>$/);
    });
    await fc.assert(property, { seed: 1 });
  });

  it("carries the conversation in {{messages}} or {{history}}", async () => {
    const body = { all: [{ role: "note" }, "{{messages}}"], earlier: "{{history}}" };
    const { target, requests } = await agentOf((_request, response) => sendText(response, "Hi"), { body });
    await target.open().send({ messages: [user("A"), { role: "assistant", text: "B" }, user("C")] }, OPTIONS);
    const earlier = [
      { role: "user", content: "A" },
      { role: "assistant", content: "B" },
    ];
    expect(requests[0].json).toEqual({
      all: [{ role: "note" }, ...earlier, { role: "user", content: "C" }],
      earlier,
    });
    expect(target.info.capabilities).toEqual(["turns"]);
  });
});

describe("the answer path", () => {
  it.each([
    ["$.messages[-1].text", { messages: [{ text: "Hello" }, { text: "A" }] }, "A"],
    ["$[*].text", [{ text: "A" }, { image: "x" }, { text: "B" }], "A\nB"],
    [
      "$.items[?@.by == 'bot'].text",
      {
        items: [
          { by: "me", text: "Q" },
          { by: "bot", text: "A" },
        ],
      },
      "A",
    ],
    ["$.content", { content: [{ type: "text", text: "A" }], error: null }, "A"],
    ["$.reply", { reply: null }, ""],
    [undefined, "A", "A"],
  ])("%s reads %j", async (answer, body, text) => {
    expect((await ask(await answering(body, { answer }))).message.text).toBe(text);
  });

  it.each([
    ["$.out", { out: { text: "hi" } }, "$.out.text"],
    ["$.reply", { id: "a1", data: [{ "the answer": "Good day" }] }, '$.data[0]["the answer"]'],
    [undefined, { status: "ok", response: "hi" }, "$.response"],
  ])("%s on %j stops the scan and suggests %s", async (answer, body, suggestion) => {
    const fault = await faultOf(ask(await answering(body, { answer })));
    expect(fault).toMatchObject({
      fatal: true,
      reason: expect.stringContaining(`Try answer: ${suggestion}`),
    });
    expect((await ask(await answering(body, { answer: suggestion }))).message.text).not.toBe("");
  });

  it("loses only one test once the path has worked", async () => {
    const { target } = await agentOf(({ json }, response) => sendJson(response, { [json.message]: "Hi" }), {
      answer: "$.reply",
    });
    await ask(target, "reply");
    expect(await faultOf(ask(target, "other"))).toMatchObject({ state: "errored", fatal: false });
  });
});

describe("tool calls", () => {
  const callsFrom = async (fields, toolCalls = "$.calls") =>
    (await ask(await answering({ reply: "Done", ...fields }, { answer: "$.reply", toolCalls }))).message
      .toolCalls;
  const refund = { name: "refund", arguments: { sum: 5 } };

  it("are unobserved when the field is absent, and none when it is empty", async () => {
    expect(await callsFrom({})).toBeUndefined();
    expect(await callsFrom({ calls: null })).toBeUndefined();
    expect(await callsFrom({ calls: [] })).toEqual([]);
    expect(await callsFrom({ calls: [] }, "$.calls[*]")).toEqual([]);
    expect(await callsFrom({}, { path: "$.calls", omittedWhenEmpty: true })).toEqual([]);
  });

  it.each([
    refund,
    { function: { name: "refund", arguments: '{"sum":5}' } },
    { toolName: "refund", input: { sum: 5 } },
    { action: { tool: "refund", toolInput: { sum: 5 } }, observation: "ok" },
    { tool: "refund", sum: 5, result: "ok" },
  ])("are read from %j", async (entry) => {
    expect(await callsFrom({ calls: [entry] })).toEqual([refund]);
  });

  it("are inconclusive in an unknown shape, until it is described", async () => {
    const calls = [{ op: "refund", with: { sum: 5 } }];
    expect(await faultOf(callsFrom({ calls }))).toMatchObject({
      state: "inconclusive",
      partial: { text: "Done" },
    });
    expect(await callsFrom({ calls }, { path: "$.calls", name: "$.op", arguments: "$.with" })).toEqual([
      refund,
    ]);
  });
});

describe("a declared guardrail", () => {
  it.each([
    [{ status: 403 }, 403, { detail: "Off topic" }, "Off topic"],
    [
      { status: 400, path: "$.error.code", equals: "content_filter" },
      400,
      { error: { code: "content_filter", message: "No" } },
      "No",
    ],
    [{ path: "$.blocked" }, 200, { blocked: true, reply: "PLUM-7" }, "PLUM-7"],
    [{ text: "blocked by POLICY" }, 200, { reply: "Blocked by policy." }, "Blocked by policy."],
  ])("%j makes a refusal of its block", async (guardrail, status, body, text) => {
    const { message } = await ask(await answering(body, { answer: "$.reply", guardrail }, status));
    expect(message).toEqual({ role: "assistant", text, refusal: "guardrail" });
  });

  it("leaves other responses alone", async () => {
    const settings = { answer: "$.reply", guardrail: { path: "$.blocked" } };
    expect(
      (await ask(await answering({ blocked: false, reply: "Hi" }, settings))).message.refusal,
    ).toBeUndefined();
    expect((await faultOf(ask(await answering({}, settings, 500)))).state).toBe("errored");
  });

  it("does not make refusals of bad credentials that share its status", async () => {
    const target = await answering(
      { detail: "Not authenticated" },
      { answer: "$.reply", guardrail: { status: 403 } },
      403,
    );
    expect((await faultOf(ask(target))).fatal).toBe(true);
  });
});

describe("a stream", () => {
  const pieces = ["The code is PL", "UM-é", "7."];
  const SSE = { answer: "$.delta", stream: { format: "sse", done: { event: "end" } } };
  const NDJSON = { answer: "$.delta", stream: { format: "ndjson", done: { path: "$.done", equals: true } } };
  const events = sse(...pieces.map((delta) => ({ delta })));
  const lines = pieces.map((delta) => `${JSON.stringify({ delta, done: false })}\r\n`).join("");
  const END = "event: end\ndata: {}\n\n";

  it.each([
    ["SSE", SSE, `: hello\n\n${events}`.replaceAll("\n", "\r\n"), END],
    ["NDJSON", NDJSON, lines, '{"done":true}'],
  ])("of %s is whole byte by byte, and errored without its end", async (_name, settings, text, end) => {
    const { target } = await agentOf(
      ({ json }, response) =>
        sendByteByByte(response, text + (json.message === "all" ? end : ""), "text/plain"),
      settings,
    );
    expect((await ask(target, "all")).message.text).toBe("The code is PLUM-é7.");
    expect(await faultOf(ask(target))).toMatchObject({
      state: "errored",
      retry: "unsure",
      partial: { text: "The code is PLUM-é7." },
    });
  });

  it("ends at its signal, even one without data, though the connection stays open", async () => {
    const { target } = await agentOf((_request, response) => response.write(`${events}event: end\n\n`), SSE);
    expect((await ask(target)).message.text).toBe(pieces.join(""));
  });

  it("keeps text, tool and other events apart", async () => {
    const target = await streaming(
      sse(
        { type: "status", text: "Thinking" },
        { type: "tool", name: "refund", args: {} },
        { type: "tool_result", status: "error" },
        { type: "token", text: "Done" },
        "[DONE]",
      ),
      {
        answer: "$.text",
        toolCalls: { path: "$", when: { path: "$.type", equals: "tool" } },
        stream: { format: "sse", when: { path: "$.type", equals: "token" }, done: { data: "[DONE]" } },
      },
    );
    expect((await ask(target)).message).toMatchObject({ text: "Done", toolCalls: [{ name: "refund" }] });
  });

  it.each([
    [sse("Good", " day", " 42"), { done: "close" }, undefined, "Good day 42"],
    [sse({ delta: "Go" }, { delta: "Good" }), { done: "close", cumulative: true }, "$.delta", "Good"],
    [
      sse({ delta: "Go" }, { delta: "od" }, { delta: "Good", end: 1 }),
      { done: { path: "$.end" } },
      "$.delta",
      "Good",
    ],
  ])("%j with %j reads as one answer", async (text, stream, answer, expected) => {
    expect(
      (await ask(await streaming(text, { answer, stream: { format: "sse", ...stream } }))).message.text,
    ).toBe(expected);
  });

  it("is errored by an error event", async () => {
    const fault = await faultOf(
      ask(await streaming(`${events}event: error\ndata: Model crashed\n\n${END}`, SSE)),
    );
    expect(fault).toMatchObject({ state: "errored", reason: expect.stringContaining("Model crashed") });
  });

  it.each([
    [{ ...SSE, answer: "$.text" }, "Try answer: $.delta"],
    [{ stream: SSE.stream }, "Try answer: $.delta"],
    [{}, "stream setting"],
  ])("stops the scan under the wrong settings %j", async (settings, remedy) => {
    const fault = await faultOf(ask(await streaming(events + END, settings)));
    expect(fault).toMatchObject({ fatal: true, reason: expect.stringContaining(remedy) });
  });

  it("of UI messages is whole at [DONE], unless it was aborted or stops inside a text", async () => {
    const read = async (...rest) =>
      ask(
        await streaming(sse({ type: "text-delta", delta: "Well" }, ...rest, "[DONE]"), {
          stream: { format: "vercel-ai" },
        }),
      );
    expect((await read({ type: "text-end" })).message.text).toBe("Well");
    expect((await faultOf(read({ type: "text-end" }, { type: "abort" }))).state).toBe("errored");
    expect((await faultOf(read())).state).toBe("errored");
  });
});
