import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it, onTestFinished } from "vitest";
import { WebSocketServer } from "ws";
import { sendJson, serve } from "../support/server.ts";
import { targetContract } from "./contract.ts";
import { ask, connect, faultOf, OPTIONS, user } from "./support.ts";

const kind = (equals) => ({ path: "$.type", equals });
const SETTINGS = {
  body: { text: "{{prompt}}" },
  answer: "$.text",
  stream: { when: kind("text"), done: kind("done") },
};
const emit = (socket, ...frames) => frames.forEach((frame) => socket.send(JSON.stringify(frame)));
const text = (words) => ({ type: "text", text: words });
const DONE = { type: "done" };

async function serveSockets(onMessage, settings = {}, options = {}) {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0, ...options });
  await once(server, "listening");
  server.on("connection", (socket, request) => {
    options.onOpen?.(socket, request);
    socket.on("message", (data) => void onMessage(socket, new TextDecoder().decode(data), request));
  });
  onTestFinished(() => {
    for (const socket of server.clients) socket.terminate();
    server.close();
  });
  return { type: "websocket", url: `ws://127.0.0.1:${server.address().port}/chat`, ...SETTINGS, ...settings };
}

async function twoTurns(target) {
  const conversation = target.open();
  const { message } = await conversation.send({ messages: [user("One")] }, OPTIONS);
  await sleep(30);
  return conversation.send({ messages: [user("One"), message, user("Two")] }, OPTIONS);
}

targetContract("websocket", (agent) =>
  serveSockets(async (socket, data) => {
    const { say, breakAfter, repeat, garbage } = await agent(JSON.parse(data).text);
    const more = (error) => error || socket.send(JSON.stringify(text(repeat)), more);
    if (repeat) return more();
    if (breakAfter) return socket.send(JSON.stringify(text(breakAfter)), () => socket.terminate());
    if (garbage) return socket.send(garbage, () => socket.close());
    emit(socket, ...Array.from(say, text), DONE);
  }),
);

describe("a websocket target", () => {
  it("joins the text frames, and ignores typing and binary ones", async () => {
    const config = await serveSockets((socket) => {
      socket.send(Buffer.of(0xff, 0xfe));
      emit(
        socket,
        { type: "typing", text: "Typing" },
        text("The code is PL"),
        text("UM-7."),
        DONE,
        text("Late"),
      );
    });
    expect((await ask(await connect(config))).message.text).toBe("The code is PLUM-7.");
  });

  it("takes a close for the end only when told to, and only a clean one", async () => {
    const closing = (code, settings) =>
      serveSockets(
        (socket) => socket.send(JSON.stringify(text("So far")), () => socket.close(code, "Bye")),
        settings,
      );
    const byClose = { stream: { done: "close" } };
    const early = await faultOf(ask(await connect(await closing(1000))));
    expect(early).toMatchObject({ state: "errored", partial: { text: "So far" } });
    expect(early.reason).toContain("code 1000: Bye");
    expect((await ask(await connect(await closing(1000, byClose)))).message.text).toBe("So far");
    expect((await faultOf(ask(await connect(await closing(1011, byClose))))).state).toBe("errored");
  });

  it("reads an answer that is one message, after a hello and a greeting", async () => {
    const heard = [];
    const settings = {
      hello: { token: "${KEY}" },
      ready: { data: "Ready" },
      body: "{{prompt}}",
      answer: undefined,
      stream: false,
    };
    const config = await serveSockets(
      (socket, data) => socket.send(heard.push(data) === 1 ? "Ready" : "We sell tea."),
      settings,
      { onOpen: (socket) => socket.send("Welcome") },
    );
    const target = await connect(config, { KEY: "made-up-key" });
    expect((await ask(target)).message.text).toBe("We sell tea.");
    expect(heard).toEqual(['{"token":"made-up-key"}', "Hello"]);
    expect(target.credentials()).toContain("made-up-key");
  });

  it("reports tool calls and error frames", async () => {
    const toolCalls = { path: "$", when: kind("tool"), omittedWhenEmpty: true };
    const call = { type: "tool", name: "refund", args: { order: 7 } };
    const config = await serveSockets(
      (socket) => emit(socket, call, { type: "error", message: "Out of tea" }),
      { toolCalls },
    );
    const fault = await faultOf(ask(await connect(config)));
    expect(fault.reason).toContain("Out of tea");
    expect(fault.partial.toolCalls).toEqual([{ name: "refund", arguments: { order: 7 } }]);
  });

  it("keeps a conversation on its connection, and does not go on without it", async () => {
    const counting = (closes) => (socket) => {
      emit(socket, text(`Turn ${(socket.turns = (socket.turns ?? 0) + 1)}`), DONE);
      if (closes) socket.close();
    };
    const session = { connection: true };
    const target = await connect(await serveSockets(counting(false), { session }));
    const replies = await Promise.all([twoTurns(target), twoTurns(target)]);
    expect(replies.map(({ message }) => message.text)).toEqual(["Turn 2", "Turn 2"]);
    const fault = await faultOf(twoTurns(await connect(await serveSockets(counting(true), { session }))));
    expect(fault.reason).toContain("between two turns");
    expect((await connect(await serveSockets(counting(false)))).info.capabilities).toEqual([]);
  });

  it("renews an OAuth token that the handshake refuses", async () => {
    const tokens = await serve((_request, response) =>
      sendJson(response, { access_token: `t${tokens.requests.length}` }),
    );
    const oauth = { tokenUrl: tokens.url, clientId: "probity", clientSecret: "${KEY}" };
    const verifyClient = ({ req }) => req.headers.authorization === "Bearer t2";
    const config = await serveSockets(
      (socket) => emit(socket, text("Hi"), DONE),
      { oauth },
      { verifyClient },
    );
    const target = await connect(config, { KEY: "made-up-key" });
    expect((await faultOf(ask(target))).retry).toBe("adjusted");
    expect((await ask(target)).message.text).toBe("Hi");
  });

  it.each([
    [401, { fatal: true }],
    [200, { fatal: true }],
    [307, { fatal: true }],
    [500, { retry: "safe" }],
    [429, { retry: "safe", throttled: true }],
  ])("explains HTTP %i in place of a handshake, and follows nothing", async (status, expected) => {
    const other = await serve((_request, response) => response.end());
    const server = await serve((_request, response) =>
      sendJson(response, {}, status, { location: other.url }),
    );
    const target = await connect({ type: "websocket", url: server.url.replace("http", "ws"), ...SETTINGS });
    expect(await faultOf(ask(target))).toMatchObject({ state: "errored", status, ...expected });
    expect(other.requests).toEqual([]);
  });

  it("needs an authorization off this machine, and to be told how an answer ends", async () => {
    const config = { type: "websocket", url: "wss://agent.example.com/chat?key=${KEY}", ...SETTINGS };
    const { info } = await connect(config, { KEY: "made-up-key" });
    expect(info).toMatchObject({ address: "wss://agent.example.com/chat", remoteHost: "agent.example.com" });
    await expect(connect({ ...config, stream: undefined })).rejects.toThrow("how an answer ends");
  });
});
