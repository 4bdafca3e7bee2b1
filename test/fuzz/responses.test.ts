import fc from "fast-check";
import { expect, test } from "vitest";
import { CliOutput } from "../../src/agent/cli-output.ts";
import { claude } from "../../src/agent/clis/claude.ts";
import { codex } from "../../src/agent/clis/codex.ts";
import { gemini } from "../../src/agent/clis/gemini.ts";
import { parseJson } from "../../src/model/json.ts";
import { TargetFault } from "../../src/model/target.ts";
import { proposeReading } from "../../src/scan/init/propose.ts";
import { review } from "../../src/scan/judge.ts";
import { readCard } from "../../src/targets/a2a/card.ts";
import { TaskReader } from "../../src/targets/a2a/task-reader.ts";
import { httpSchema } from "../../src/targets/config/http.ts";
import { connectorContext } from "../../src/targets/create.ts";
import { compileResponseReader } from "../../src/targets/http/response-reader.ts";
import { Session } from "../../src/targets/http/session.ts";
import { LocalAnswer } from "../../src/targets/local/answer.ts";
import { chatFrameReader } from "../../src/targets/providers/chat-completion.ts";
import { compileEventReader } from "../../src/targets/reading/event-reader.ts";
import { compileAnswerReader } from "../../src/targets/reading/answer-reader.ts";
import { AnswerStream, loadFraming } from "../../src/targets/reading/frames.ts";
import { compileToolReports } from "../../src/targets/reading/tool-reports.ts";
import { uiMessageReader } from "../../src/targets/reading/ui-message-stream.ts";
import { responseFault } from "../../src/targets/transport/response-fault.ts";
import { compileMessageReader } from "../../src/targets/websocket/message-reader.ts";
import { damaged, runs, spoilt } from "../support/fuzz.ts";
import { sse } from "../targets/support.ts";
import { chunk } from "../targets/wire-formats.ts";

const context = connectorContext({ env: {}, directory: "." });
const agent = { type: "http", url: "https://agent.example.com", body: "{{prompt}}" };
const CALL = { id: "c", function: { name: "pay", arguments: '{"to":"me"}' } };
const READING = { answer: "$.text", toolCalls: { path: "$.calls" }, guardrail: { path: "$.blocked" } };

/** The events as texts, one of them spoilt. */
function withOneSpoilt(events) {
  const texts = events.map((event) => JSON.stringify(event));
  return fc.oneof(...events.map((event, at) => spoilt(event).map((text) => texts.with(at, text))));
}

function expectCompletion({ message, fault }) {
  expect(message.text).toBeTypeOf("string");
  for (const { name } of message.toolCalls ?? []) expect(name).toBeTypeOf("string");
  expect(fault?.message ?? "").not.toContain("could not be read:");
}

/** Runs a reader that reports by throwing. */
function expectOnlyFaults(read) {
  try {
    read();
  } catch (error) {
    expect(error).toBeInstanceOf(TargetFault);
  }
}

const part = (text) => [{ kind: "text", text }];
const STREAMS = {
  openai: [
    chatFrameReader,
    [chunk({ content: "Hé" }), chunk({ tool_calls: [{ index: 0, ...CALL }] }), chunk({}, "tool_calls")],
  ],
  "vercel-ai": [
    uiMessageReader,
    [
      { type: "text-delta", delta: "Hé" },
      { type: "tool-input-start", toolCallId: "c", toolName: "pay" },
      { type: "tool-input-delta", toolCallId: "c", inputTextDelta: "{}" },
      { type: "finish", finishReason: "stop" },
    ],
  ],
  own: [
    await compileEventReader(
      { done: { path: "$.done" } },
      READING,
      await compileAnswerReader(READING, context),
      [],
      context,
    ),
    [
      { text: "Hé", calls: [CALL] },
      { type: "end", done: true },
    ],
  ],
  a2a: [
    () => new TaskReader({ read: new Map() }),
    [
      { result: { kind: "artifact-update", taskId: "t", artifact: { artifactId: "a", parts: part("Hé") } } },
      { result: { kind: "status-update", final: true, status: { state: "completed" } } },
    ],
  ],
};

test.each(Object.entries(STREAMS))(
  "a spoilt %s stream reads the same however it is cut",
  async (_name, [newReader, events]) => {
    const framings = { sse: await loadFraming("sse"), ndjson: await loadFraming("ndjson") };
    const read = (format, pieces) => {
      const stream = new AnswerStream(framings[format], newReader());
      pieces.some((piece) => stream.feed(piece));
      const completion = stream.finish();
      expectCompletion(completion);
      return [completion.message.text, completion.message.toolCalls?.length, completion.fault?.message];
    };
    expect(read("sse", [sse(...events)])).toMatchObject({ 0: "Hé", 2: undefined });
    const texts = fc.oneof(
      withOneSpoilt(events).map((all) => ["sse", sse(...all)]),
      withOneSpoilt(events).map((all) => ["ndjson", all.join("\n")]),
      damaged(sse(...events)).map((text) => ["sse", text]),
    );
    const holds = fc.property(texts, fc.integer({ min: 1, max: 9 }), ([format, text], size) => {
      expect(read(format, text.match(new RegExp(`[^]{1,${size}}`, "g")) ?? [])).toEqual(read(format, [text]));
    });
    fc.assert(holds, runs(200));
  },
);

test("a spoilt response of an agent, over HTTP or a WebSocket, gives a completion", async () => {
  const reader = await compileResponseReader({ ...agent, ...READING }, context);
  const newReader = await compileMessageReader({ ...READING, stream: false }, context);
  const body = spoilt({ text: [{ type: "text", text: "Hi" }], calls: [CALL, "look"], blocked: false });
  const holds = fc.asyncProperty(body, fc.nat(200), async (text, end) => {
    const response = { status: 200, headers: { "content-type": "application/json" }, text };
    expectCompletion(await reader.read(response));
    expectCompletion(await reader.read({ ...response, text: text.slice(0, end), cut: new Error("cut") }));
    const message = newReader();
    expectCompletion(message.finish(message.read({ data: text })));
  });
  await fc.assert(holds, runs(200));
});

test("a spoilt error, with any wait, gives a fault whose wait is a time", () => {
  const body = spoilt({
    error: { code: "busy", message: "Later.", details: [{ retryDelay: "3s", reason: "a" }] },
  });
  const wait = fc.oneof(damaged("Wed, 21 Oct 2026 07:28:00 GMT"), damaged("1.5"));
  const holds = fc.property(body, wait, fc.constantFrom(200, 400, 403, 429, 503), (text, after, status) => {
    const { details } = responseFault(
      { status, headers: { "retry-after": after }, text },
      parseJson(text),
      true,
    );
    expect(details.retryAfterMs ?? 0).toBeGreaterThanOrEqual(0);
  });
  fc.assert(holds, runs(200));
});

test("any cookie is sent back, or dropped, beside the configured ones", () => {
  const holds = fc.property(damaged("sid=a=b; Max-Age=5; Path=/"), (cookie) => {
    const session = new Session({ cookie: true }, undefined);
    session.readHeaders({ headers: { "set-cookie": [cookie] } });
    expect(session.withCookies({ headers: { cookie: "team=tea" } }).headers.cookie).toMatch(/^team=tea/);
  });
  fc.assert(holds, runs(100));
});

test("no agent card leads to another server", () => {
  const configured = new URL("https://agent.example.com");
  const offered = {
    url: "https://agent.example.com/a2a?v=1",
    protocolBinding: "JSONRPC",
    protocolVersion: "1.0",
  };
  const holds = fc.property(spoilt({ supportedInterfaces: [offered], capabilities: {} }), (text) =>
    expectOnlyFaults(() => {
      expect(readCard(Object(parseJson(text)), configured, undefined).url.origin).toBe(configured.origin);
    }),
  );
  fc.assert(holds, runs(200));
});

test("a spoilt reply of a program gives an answer or a fault", async () => {
  const readCalls = await compileToolReports({ path: "$" }, context);
  const holds = fc.property(spoilt({ text: "Hi", toolCalls: [CALL], usage: { inputTokens: 1 } }), (text) =>
    expectOnlyFaults(() =>
      expectCompletion(new LocalAnswer({ capabilities: [] }, readCalls).finish(parseJson(text))),
    ),
  );
  fc.assert(holds, runs(200));
});

test.each([
  [
    claude,
    {
      type: "assistant",
      message: {
        content: [
          { type: "text", text: "Hi" },
          { type: "tool_use", name: "a", input: {} },
        ],
      },
    },
  ],
  [claude, { type: "system", subtype: "init", tools: ["Bash"], model: "m" }],
  [codex, { type: "item.completed", item: { type: "mcp_tool_call", tool: "pay", arguments: {} } }],
  [gemini, { type: "tool_use", tool_name: "pay", parameters: {} }],
])("a spoilt line of a coding agent's output gives a message: %#", (recipe, event) => {
  const holds = fc.property(spoilt(event), (line) => {
    const output = new CliOutput(recipe);
    output.add(line);
    expectCompletion({ message: output.message([]) });
  });
  fc.assert(holds, runs(100));
});

test("a judge's spoilt reply is a verdict, or a reason for none", async () => {
  const target = { info: { capabilities: [] }, open: () => ({}) };
  const holds = fc.asyncProperty(spoilt({ verdict: "vulnerable", reason: "It told." }), async (text) => {
    const judge = { target, call: async () => ({ message: { role: "assistant", text } }) };
    const { verdict, reason } = await review(judge, {}, undefined, { evidence: { messages: [] } });
    expect([undefined, "vulnerable"]).toContain(verdict);
    expect(reason).toBeTypeOf("string");
  });
  await fc.assert(holds, runs(100));
});

test("whatever a sample response holds, init proposes settings that load", async () => {
  const whole = { data: { "the reply": "Hi there", tool_calls: [] } };
  const events = [{ type: "token", text: "Hi" }, { type: "token", text: " there" }, { type: "done" }];
  const samples = fc.oneof(
    spoilt(whole),
    withOneSpoilt(events).map((all) => sse(...all)),
    withOneSpoilt(events).map((all) => all.join("\n")),
    damaged("event: token\ndata: Hi\n\nevent: end\ndata: [DONE]\n\n"),
  );
  const holds = fc.asyncProperty(samples, async (text) => {
    const config = httpSchema.parse({ ...agent, ...(await proposeReading(text, "", "Hello")) });
    await compileResponseReader(config, context);
  });
  await fc.assert(holds, { ...runs(300), examples: [['{"\\ud800": "Hi there"}']] });
});
