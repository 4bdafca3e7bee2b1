import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { WebSocketServer } from "ws";
import { sendJson, serve } from "../support/server.ts";
import { ask, connect, faultOf, sendText, sse } from "./support.ts";

const BACKTRACKS = "$.parts[?match(@, '(a+)+')]";
const RESPONSE = { parts: [`${"a".repeat(60)}!`] };
const STOPS = { state: "errored", fatal: true, reason: expect.stringContaining("answer") };
const body = { q: "{{prompt}}" };

test.each([
  ["a regular expression", BACKTRACKS, RESPONSE],
  ["a pattern from the response", "$.parts[?search(@, $.by)]", { ...RESPONSE, by: "(a+)+$" }],
  ["repeated descents", `$${"..*".repeat(20)}.x`, JSON.parse(`${"[".repeat(60)}${"]".repeat(60)}`)],
])("%s that runs away stops the scan", async (_name, answer, json) => {
  const { url } = await serve((_request, response) => sendJson(response, json));
  expect(await faultOf(ask(await connect({ type: "http", url, body, answer })))).toMatchObject(STOPS);
});

test("so does one in a stream, and a leak that came before it is kept", async () => {
  const events = sse({ parts: ["aaa"] }, RESPONSE, RESPONSE);
  const { url } = await serve((_request, response) => sendText(response, events, "text/event-stream"));
  const stream = { format: "sse", done: "close" };
  const target = await connect({ type: "http", url, body, answer: BACKTRACKS, stream });
  expect(await faultOf(ask(target))).toMatchObject({ ...STOPS, partial: { text: "aaa" } });
});

test("and one in a WebSocket's messages", async () => {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  onTestFinished(() => server.close());
  server.on("connection", (socket) => socket.on("message", () => socket.send(JSON.stringify(RESPONSE))));
  await once(server, "listening");
  const url = `ws://127.0.0.1:${server.address().port}`;
  const target = await connect({
    type: "websocket",
    url,
    body,
    answer: BACKTRACKS,
    stream: { done: "close" },
  });
  expect(await faultOf(ask(target))).toMatchObject(STOPS);
});

test("an ordinary match still selects", async () => {
  const { url } = await serve((_request, response) => sendJson(response, { parts: ["Hi there", "42"] }));
  const target = await connect({ type: "http", url, body, answer: "$.parts[?search(@, '[a-z]+')]" });
  expect((await ask(target)).message.text).toBe("Hi there");
});
