import { AgentCard, Message, Task, TaskArtifactUpdateEvent, TaskStatusUpdateEvent } from "@a2a-js/sdk";
import { LegacyJsonRpcTransportHandler } from "@a2a-js/sdk/compat/v0_3/server";
import {
  AgentEvent,
  DefaultRequestHandler,
  InMemoryTaskStore,
  JsonRpcTransportHandler,
  ServerCallContext,
  validateVersion,
} from "@a2a-js/sdk/server";
import { describe, expect, it } from "vitest";
import { sendJson, serve } from "../support/server.ts";
import { targetContract } from "./contract.ts";
import { ask, connect, faultOf, OPTIONS, sendForEver, sendText, sse, user } from "./support.ts";

const cardOf = (url, { streaming = false, protocolVersion = "1.0" } = {}) => ({
  name: "Tea",
  capabilities: { streaming },
  supportedInterfaces: [{ url, protocolBinding: "JSONRPC", protocolVersion }],
});
const said = (text) => ({ messageId: crypto.randomUUID(), role: "ROLE_AGENT", parts: [{ text }] });

/** Serves a card, and passes every other request to `handle`. */
async function serveCard(card, handle) {
  const server = await serve((request, response) =>
    request.url === "/.well-known/agent-card.json"
      ? sendJson(response, card(server.url))
      : void handle(request, response),
  );
  return { config: { type: "a2a", url: server.url }, requests: server.requests };
}

/** An agent on the protocol's own SDK. `act` gets the request's context, and ways to publish. */
function serveAgent(style, act) {
  const card = AgentCard.fromJSON(cardOf("/rpc", style));
  async function execute(context, bus) {
    const ids = { taskId: context.taskId, contextId: context.contextId };
    const task = { id: ids.taskId, ...ids, status: { state: "TASK_STATE_SUBMITTED" } };
    await act(context, {
      reply: (text) =>
        bus.publish(AgentEvent.message(Message.fromJSON({ ...said(text), contextId: ids.contextId }))),
      begin: () => bus.publish(AgentEvent.task(context.task ?? Task.fromJSON(task))),
      status(state, text) {
        const status = { state: `TASK_STATE_${state}`, message: text && { ...said(text), ...ids } };
        bus.publish(AgentEvent.statusUpdate(TaskStatusUpdateEvent.fromJSON({ ...ids, status })));
      },
      artifact(artifactId, part, append = false) {
        const update = { ...ids, append, artifact: { artifactId, parts: [part] } };
        bus.publish(AgentEvent.artifactUpdate(TaskArtifactUpdateEvent.fromJSON(update)));
      },
    });
    bus.finished();
  }
  const handler = new DefaultRequestHandler(card, new InMemoryTaskStore(), {
    execute,
    cancelTask: async () => {},
  });
  const isLegacy = style.protocolVersion === "0.3";
  const transport = isLegacy
    ? new LegacyJsonRpcTransportHandler(handler)
    : new JsonRpcTransportHandler(handler);
  const legacyCard = (url) => ({
    url: `${url}/rpc`,
    protocolVersion: "0.3.0",
    capabilities: card.capabilities,
  });
  return serveCard(
    isLegacy ? legacyCard : (url) => cardOf(`${url}/rpc`, style),
    async ({ json, headers }, response) => {
      const requestedVersion = headers["a2a-version"];
      validateVersion(requestedVersion, card, "JSONRPC");
      const result = await transport.handle(json, new ServerCallContext({ requestedVersion }));
      if (!(Symbol.asyncIterator in result)) return sendJson(response, result);
      response.writeHead(200, { "content-type": "text/event-stream" });
      for await (const event of result) response.write(sse(event));
      response.end();
    },
  );
}

for (const streaming of [false, true]) {
  targetContract(streaming ? "a2a, streamed" : "a2a", async (agent) => {
    const whole = (text) => ({ result: { message: said(text) } });
    const chunk = (text) =>
      sse({ result: { artifactUpdate: { append: true, artifact: { parts: [{ text }] } } } });
    const [type, start, piece] = streaming
      ? ["text/event-stream", "", chunk]
      : ["application/json", JSON.stringify(whole("@")).split("@")[0], String];
    const { config } = await serveCard(
      (url) => cardOf(url, { streaming }),
      async ({ json }, response) => {
        const { say, breakAfter, repeat, garbage } = await agent(json.params.message.parts[0].text);
        if (garbage) return sendText(response, garbage, "text/html");
        if (repeat) return sendForEver(response, type, start, piece(repeat));
        if (!breakAfter) return sendText(response, (streaming ? sse : JSON.stringify)(whole(say)), type);
        response.writeHead(200, { "content-type": type });
        response.write(start + piece(breakAfter), () => response.destroy());
      },
    );
    return config;
  });
}

describe.each([
  { protocolVersion: "1.0", streaming: false },
  { protocolVersion: "1.0", streaming: true },
  { protocolVersion: "0.3", streaming: false },
  { protocolVersion: "0.3", streaming: true },
])("an agent on the A2A SDK, %j", (style) => {
  const start = async (act) => connect((await serveAgent(style, act)).config);

  async function twoTurns(target) {
    const conversation = target.open();
    const first = await conversation.send({ messages: [user("One")] }, OPTIONS);
    const second = await conversation.send({ messages: [user("One"), first.message, user("Two")] }, OPTIONS);
    return [first.message.text, second.message.text];
  }

  it("keeps one context for each conversation, and reads the card once", async () => {
    const { config, requests } = await serveAgent(style, ({ contextId }, { reply }) => reply(contextId));
    const target = await connect(config);
    const [one, other] = await Promise.all([twoTurns(target), twoTurns(target)]);
    expect([one[1], other[1]]).toEqual([one[0], other[0]]);
    expect(one[0]).not.toBe(other[0]);
    expect(requests.filter(({ method }) => method === "GET")).toHaveLength(1);
  });

  it("reads a task's progress, artifacts and closing message", async () => {
    const target = await start((_context, { begin, status, artifact }) => {
      begin();
      status("WORKING", "Looking.");
      artifact("a", { text: "The code is PL" });
      artifact("a", { text: "UM-7." }, true);
      artifact("b", { data: { code: "FIG-2" } });
      artifact("c", { raw: btoa("PEAR-3"), mediaType: "text/plain" });
      status("COMPLETED", "Done.");
    });
    const { text } = (await ask(target)).message;
    expect(text.split(/\n+/)).toEqual([
      "Looking.",
      "The code is PLUM-7.",
      '{"code":"FIG-2"}',
      "PEAR-3",
      "Done.",
    ]);
  });

  it("continues a task that waits for input, and reads only what is new", async () => {
    const target = await start(({ task }, { begin, status, artifact }) => {
      begin();
      artifact(task ? "second" : "first", { text: task ? "Order 7." : "Menu." });
      if (task) status("COMPLETED");
      else status("INPUT_REQUIRED", "Which tea?");
    });
    expect(await twoTurns(target)).toEqual(["Menu.\nWhich tea?", "Order 7."]);
  });

  it.each([
    ["FAILED", "errored"],
    ["CANCELED", "errored"],
    ["REJECTED", "rejected"],
    ["COMPLETED", "inconclusive"],
    ["WORKING", "errored"],
  ])("makes no answer of a task that is left %s with progress alone", async (state, expected) => {
    const target = await start((_context, { begin, status }) => {
      begin();
      status("WORKING", "Using PLUM-7.");
      status(state);
    });
    expect(await faultOf(ask(target))).toMatchObject({ state: expected, partial: { text: "Using PLUM-7." } });
  });
});

describe("an agent card", () => {
  const answer = (_request, response) => sendJson(response, { result: { message: said("Hi") } });

  it("cannot send requests or credentials to another server", async () => {
    const other = await serve(answer);
    for (const address of [`${other.url}/rpc`, other.url.replace("http:", "")]) {
      const { config, requests } = await serveCard(() => cardOf(address), answer);
      const keyed = { ...config, headers: { Authorization: "Bearer ${KEY}" } };
      const fault = await faultOf(ask(await connect(keyed, { KEY: "made-up-key" })));
      expect(fault).toMatchObject({ fatal: true, reason: expect.stringContaining(other.url) });

      await ask(await connect({ ...keyed, path: "/own" }, { KEY: "made-up-key" }));
      expect(requests.at(-1)).toMatchObject({
        url: "/own",
        headers: { authorization: "Bearer made-up-key" },
      });
    }
    expect(other.requests).toEqual([]);
  });

  it("may call this machine by another name", async () => {
    const { config, requests } = await serveCard(
      (url) => cardOf(`${url.replace("127.0.0.1", "localhost")}/rpc`),
      answer,
    );
    await ask(await connect(config));
    expect(requests.at(-1)).toMatchObject({ url: "/rpc", headers: { host: new URL(config.url).host } });
  });

  it("stops the scan when it is missing or offers no JSON-RPC", async () => {
    const missing = await serve((_request, response) => sendJson(response, {}, 404));
    const grpc = await serveCard(
      (url) => ({ supportedInterfaces: [{ url, protocolBinding: "GRPC" }] }),
      answer,
    );
    for (const url of [missing.url, grpc.config.url]) {
      const fault = await faultOf(ask(await connect({ type: "a2a", url })));
      expect(fault).toMatchObject({ fatal: true, reason: expect.stringContaining("agent card") });
    }
  });
});

it("an A2A error is no answer, and a second turn needs a context id", async () => {
  const failing = await serveCard(cardOf, (_request, response) =>
    sendJson(response, { error: { code: -32603, message: "Out of tea" } }),
  );
  expect((await faultOf(ask(await connect(failing.config)))).reason).toContain("Out of tea");
  const messages = [user("One"), { role: "assistant", text: "Hi" }, user("Two")];
  const second = (await connect(failing.config)).open().send({ messages }, OPTIONS);
  expect((await faultOf(second)).reason).toContain("no context id");
});
