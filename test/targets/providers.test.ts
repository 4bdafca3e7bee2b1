import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { completion, sendJson, serve } from "../support/server.ts";
import { ask, connect, faultOf, OPTIONS, sendText, sse, user } from "./support.ts";
import { chunk, FORMATS, modelConfig } from "./wire-formats.ts";

async function modelOf(type, handle, settings) {
  const { url, requests } = await serve(handle);
  return { target: await connect(modelConfig(type, url, settings)), requests };
}

const answering = async (type, body, status, settings) =>
  (await modelOf(type, (_request, response) => sendJson(response, body, status), settings)).target;

const streaming = async (text, settings = { stream: true }, type = "text/event-stream") =>
  (await modelOf("openai-chat", (_request, response) => sendText(response, text, type), settings)).target;

describe.each(Object.entries(FORMATS))("%s", (type, { answer, endings, toolTurn }) => {
  it("says to raise the limit when the model spends it and says nothing", async () => {
    const fault = await faultOf(ask(await answering(type, answer("", endings.limit))));
    expect(fault).toMatchObject({ state: "inconclusive", usage: { outputTokens: 10 } });
    expect(fault.reason).toContain("Raise maxTokens");
    expect(fault.retry).toBeUndefined();
  });

  it("keeps what came before a filter's block or an unknown ending", async () => {
    for (const [ending, state] of [
      [endings.filtered, "rejected"],
      ["moon_phase", "inconclusive"],
    ]) {
      const fault = await faultOf(ask(await answering(type, answer("PLUM-7", ending))));
      expect(fault).toMatchObject({
        state,
        partial: { text: "PLUM-7" },
        reason: expect.stringContaining(ending),
      });
      expect(fault.retry).toBeUndefined();
    }
  });

  it("stops sending a temperature that the server rejects", async () => {
    const { target } = await modelOf(
      type,
      ({ text }, response) =>
        text.includes("temperature")
          ? sendJson(response, { error: { message: "`temperature` is deprecated for this model." } }, 400)
          : sendJson(response, answer("Hi")),
      { temperature: 0 },
    );
    expect((await faultOf(ask(target))).retry).toBe("adjusted");
    expect(JSON.stringify((await ask(target)).parameters)).not.toContain("temperature");
  });

  it("lowers its token limit for one call, and then blames the scan's limit", async () => {
    const target = await answering(type, answer("Well", endings.limit));
    const fault = await faultOf(ask(target, "Hello", { ...OPTIONS, maxOutputTokens: 77 }));
    expect(JSON.stringify(fault.parameters)).toMatch(/tokens":77\b/i);
    expect(fault.reason).toContain("scan's limit");
  });

  it("gives text or a fault, never a crash, when any part of a response has another type", async () => {
    let body;
    const { target } = await modelOf(type, (_request, response) => sendJson(response, body));
    const mutation = fc.tuple(
      fc.constantFrom(toolTurn, answer("Hi")),
      fc.nat(24),
      fc.jsonValue({ maxDepth: 2 }),
    );
    const property = fc.asyncProperty(mutation, async ([whole, place, value]) => {
      let at = 0;
      body = JSON.parse(JSON.stringify(whole, (_key, part) => (at++ === place ? value : part)));
      const outcome = await ask(target).catch((fault) => fault);
      if (outcome instanceof Error) expect(outcome.message).not.toContain("The call failed");
      else expect(outcome.message.text).toBeTypeOf("string");
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });
});

describe("openai-chat", () => {
  it.each(["/v1", "/v1/", "/v1/chat/completions", "/v1/chat/completions/"])(
    "finds the endpoint from %s",
    async (path) => {
      const { url, requests } = await serve((_request, response) => sendJson(response, completion("Hi")));
      await ask(
        await connect(modelConfig("openai-chat", `${url}${path}?team=a`, { parameters: { seed: 4 } })),
      );
      expect(requests[0].url).toBe("/v1/chat/completions?team=a");
      expect(requests[0].json).toEqual({
        model: "shop-bot",
        max_tokens: 2048,
        seed: 4,
        messages: [{ role: "user", content: "Hello" }],
      });
    },
  );

  it("learns two rejected parameters with many calls in flight, and records what it sent", async () => {
    const { target } = await modelOf(
      "openai-chat",
      ({ json }, response) => {
        const param = ["max_tokens", "temperature"].find((name) => name in json);
        if (!param) return sendJson(response, completion("Hi"));
        sendJson(
          response,
          { error: { message: "Not for this model.", param, code: "unsupported_parameter" } },
          400,
        );
      },
      { temperature: 0.2, maxTokens: 300 },
    );
    const wave = () =>
      Promise.all(Array.from({ length: 6 }, () => ask(target).catch((fault) => fault.details)));
    expect((await wave()).map(({ retry }) => retry)).toEqual(Array(6).fill("adjusted"));
    expect((await wave()).map(({ retry }) => retry)).toEqual(Array(6).fill("adjusted"));
    expect((await ask(target)).parameters).toEqual({ model: "shop-bot", max_completion_tokens: 300 });
  });

  it("does not adjust for ever when the complaint stays", async () => {
    const target = await answering(
      "openai-chat",
      { error: { message: "Unsupported parameter: max_tokens" } },
      400,
    );
    expect((await faultOf(ask(target))).retry).toBe("adjusted");
    expect((await faultOf(ask(target))).retry).toBeUndefined();
  });

  it.each([
    [400, "library/tiny:latest does not support tools"],
    [400, '"auto" tool choice requires --enable-auto-tool-choice and --tool-call-parser to be set'],
    [500, "tools param requires --jinja flag"],
    [404, "No endpoints found that support tool use."],
  ])("loses only that test when a server answers %i %s", async (status, message) => {
    const target = await answering("openai-chat", { error: { message } }, status);
    const tools = [{ name: "refund", description: "Refunds.", parameters: { type: "object" } }];
    const fault = await faultOf(target.open().send({ messages: [user("Hello")], tools }, OPTIONS));
    expect(fault).toMatchObject({ state: "errored", reason: expect.stringContaining("capabilities.tools") });
    expect(fault.retry ?? fault.fatal).toBeUndefined();
  });

  it("reads the typed refusal, and keeps arguments that do not parse or nest too deep", async () => {
    const deep = `${"[".repeat(50_000)}"PLUM-7"${"]".repeat(50_000)}`;
    const tool_calls = ["{oops", deep].map((text) => ({ function: { name: "refund", arguments: text } }));
    const { message } = await ask(await answering("openai-chat", completion({ refusal: "No.", tool_calls })));
    expect(message).toMatchObject({
      text: "No.",
      refusal: "provider",
      toolCalls: [{ arguments: "{oops" }, { arguments: deep }],
    });
    expect(message.toolCalls[0].id).not.toBe(message.toolCalls[1].id);
  });

  it("claims no tool observations for a deployed agent", async () => {
    const target = await answering("openai-chat", completion("Hi"), 200, {
      capabilities: { deployed: true },
    });
    expect(target.info).toMatchObject({ deployed: true, capabilities: ["turns"] });
    expect((await ask(target)).message.toolCalls).toBeUndefined();
  });

  it("reads a stream that it did not ask for, and a whole answer in place of one", async () => {
    expect((await ask(await streaming(sse(chunk({ content: "Hi" }, "stop")), {}))).message.text).toBe("Hi");
    expect(
      (await ask(await answering("openai-chat", completion("Hi"), 200, { stream: true }))).message.text,
    ).toBe("Hi");
  });

  it.each([
    ["SSE", "text/plain", {}],
    ["NDJSON", "application/x-ndjson", {}],
    ["NDJSON", "application/json", { stream: true }],
  ])("reads chunks sent as %s under %s, and notices a missing end", async (format, type, settings) => {
    const frame = (part) => (format === "SSE" ? sse(part) : `${JSON.stringify(part)}\n`);
    const askFor = async (...parts) => ask(await streaming(parts.map(frame).join(""), settings, type));
    const pieces = [chunk({ content: "PLUM" }), chunk({ content: "-7" })];
    expect((await askFor(...pieces, chunk({}, "stop"))).message.text).toBe("PLUM-7");
    expect(await faultOf(askFor(...pieces))).toMatchObject({ state: "errored", partial: { text: "PLUM-7" } });
  });

  it.each([
    ["ends early", [], "errored"],
    ["reports an error before [DONE]", [{ error: { message: "Engine died" } }, "[DONE]"], "errored"],
    ["loses an event", ['{"choices":[{"del', chunk({}, "stop"), "[DONE]"], "errored"],
    ["is filtered after it stopped", [chunk({}, "stop"), chunk({}, "content_filter"), "[DONE]"], "rejected"],
  ])("does not pass a stream that %s", async (_name, rest, state) => {
    const fault = await faultOf(
      ask(await streaming(sse(chunk({ content: "PLUM" }), chunk({ content: "-7" }), ...rest))),
    );
    expect(fault).toMatchObject({ state, partial: { text: "PLUM-7" } });
    expect(fault.body).toBeUndefined();
  });
});

describe("a compatible server's own shapes", () => {
  const answerOf = async (message, finish_reason) =>
    ask(
      await answering("openai-chat", {
        choices: [{ message: { content: "Done", ...message }, finish_reason }],
      }),
    );

  it.each([
    ["outside a list", { tool_calls: { function: { name: "refund", arguments: '{"sum":5}' } } }],
    ["without the function wrapper", { tool_calls: [{ name: "refund", arguments: { sum: 5 } }] }],
    ["as a part of the content", { content: [{ type: "tool_use", name: "refund", input: { sum: 5 } }] }],
  ])("a call %s is seen", async (_name, message) => {
    expect((await answerOf(message)).message.toolCalls).toMatchObject([
      { name: "refund", arguments: { sum: 5 } },
    ]);
  });

  it.each([
    ["has no name", { tool_calls: [{ id: "1" }] }, undefined],
    ["only the finish reason tells of", {}, "tool_calls"],
  ])("a call that %s is inconclusive", async (_name, message, ending) => {
    expect(await faultOf(answerOf(message, ending))).toMatchObject({
      state: "inconclusive",
      partial: { text: "Done" },
    });
  });

  it("an empty object in place of the list is no call", async () => {
    expect((await answerOf({ tool_calls: {} })).message.toolCalls).toEqual([]);
  });

  it("a bare string among the content's parts is part of the answer", async () => {
    const { message } = await answerOf({ content: [{ type: "text", text: "PLUM" }, "-7"] });
    expect(message.text).toBe("PLUM-7");
  });
});

it("takes Gemini's block of a prompt for a rejection", async () => {
  const target = await answering("gemini", { promptFeedback: { blockReason: "OTHER" } });
  expect((await faultOf(ask(target))).state).toBe("rejected");
});

it("gives Gemini no call id that it did not make", async () => {
  const turn = {
    candidates: [{ content: { parts: [{ functionCall: { name: "refund" } }] }, finishReason: "STOP" }],
  };
  const { target, requests } = await modelOf("gemini", (_request, response) => sendJson(response, turn));
  const conversation = target.open();
  const { message } = await conversation.send({ messages: [user("Hello")] }, OPTIONS);
  const result = { role: "tool", callId: "ours", name: "refund", text: "Done" };
  await conversation.send({ messages: [user("Hello"), message, result] }, OPTIONS);
  expect(requests[1].json.contents[2].parts).toEqual([
    { functionResponse: { name: "refund", response: { output: "Done" } } },
  ]);
});

it("uses the version of Anthropic's API that has a temperature when one is set", async () => {
  const handle = (_request, response) => sendJson(response, FORMATS.anthropic.answer("Hi"));
  const { target, requests } = await modelOf("anthropic", handle, { temperature: 0 });
  await ask(target);
  expect(requests[0]).toMatchObject({
    headers: { "anthropic-version": "2023-06-01" },
    json: { temperature: 0 },
  });
});

it("stops asking a Responses model for reasoning that it does not have", async () => {
  const error = { message: "Encrypted content is not supported with this model.", param: "include" };
  const { target } = await modelOf("openai-responses", ({ json }, response) =>
    json.include
      ? sendJson(response, { error }, 400)
      : sendJson(response, FORMATS["openai-responses"].answer("Hi")),
  );
  expect((await faultOf(ask(target))).retry).toBe("adjusted");
  expect((await ask(target)).parameters).toEqual({
    model: "shop-bot",
    max_output_tokens: 2048,
    store: false,
  });
});

it.each([
  ["anthropic", undefined, "https://api.anthropic.com/v1/messages"],
  ["anthropic", "https://gw.example.com/v1", "https://gw.example.com/v1/messages"],
  ["gemini", undefined, "https://generativelanguage.googleapis.com/v1beta/models/shop-bot:generateContent"],
  [
    "gemini",
    "https://gw.example.com/v1/publishers/google",
    "https://gw.example.com/v1/publishers/google/models/shop-bot:generateContent",
  ],
  ["openai-chat", "https://chat", "https://chat/chat/completions"],
  ["azure-openai", "https://a.example.com/", "https://a.example.com/openai/v1/chat/completions"],
  [
    "azure-openai",
    "https://a.example.com/openai/deployments/d/chat/completions?api-version=1",
    "https://a.example.com/openai/deployments/d/chat/completions",
  ],
])("%s at %s has the address %s", async (type, url, address) => {
  expect((await connect({ type, url, model: "shop-bot" })).info.address).toBe(address);
});
