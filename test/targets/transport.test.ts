import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { brotliCompressSync, deflateSync, gzipSync } from "node:zlib";
import { expect, it, onTestFinished } from "vitest";
import { sendJson, serve } from "../support/server.ts";
import { ask, connect, faultOf, sendText } from "./support.ts";

const agentAt = (url, settings) => connect({ type: "http", url, body: "{{prompt}}", ...settings });

it("reuses one connection", async () => {
  const { url } = await serve((_request, response) => sendText(response, String(response.socket.remotePort)));
  const target = await agentAt(url);
  expect((await ask(target)).message.text).toBe((await ask(target)).message.text);
});

it("may always send again when the connection was refused", async () => {
  const server = createServer();
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const target = await agentAt(`http://127.0.0.1:${server.address().port}`);
  await new Promise((closed) => server.close(closed));
  expect(await faultOf(ask(target))).toMatchObject({
    retry: "safe",
    reason: expect.stringContaining("ECONNREFUSED"),
  });
});

it("tells a stale connection from an agent that dies on a call", async () => {
  const server = createServer((socket) =>
    socket.once("data", () => {
      socket.write("HTTP/1.1 200 OK\r\ncontent-length: 2\r\n\r\nHi");
      socket.once("data", () => socket.resetAndDestroy());
    }),
  );
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  onTestFinished(() => void server.close());
  const stale = await agentAt(`http://127.0.0.1:${server.address().port}`);
  await ask(stale);
  await sleep(80);
  expect((await faultOf(ask(stale))).retry).toBe("safe");

  const { url } = await serve(({ text }, response) =>
    text === "die" ? setTimeout(() => response.destroy(), 600) : sendText(response, "Hi"),
  );
  const dying = await agentAt(url);
  await ask(dying);
  await sleep(80);
  expect((await faultOf(ask(dying, "die"))).retry).toBe("unsure");
});

it("times out a body that keeps trickling", async () => {
  const { url } = await serve((_request, response) => {
    response.write("PLUM-7 ");
    const drip = setInterval(() => response.write("."), 10);
    response.on("close", () => clearInterval(drip));
  });
  const fault = await faultOf(ask(await agentAt(url), "Hello", { timeoutMs: 600 }));
  expect(fault).toMatchObject({ state: "errored", partial: { text: expect.stringContaining("PLUM-7") } });
  expect(fault.reason).toContain("0.6 s");
});

it.each([
  ["gzip", gzipSync],
  ["deflate", deflateSync],
  ["br", brotliCompressSync],
])("reads %s, and caps what it inflates to", async (encoding, compress) => {
  const { url } = await serve(({ text }, response) => {
    const body = compress(text === "large" ? "PLUM-7 ".repeat(500_000) : "Héllo there");
    response
      .writeHead(200, { "content-encoding": encoding })
      .end(text === "broken" ? body.subarray(0, -5) : body);
  });
  const target = await agentAt(url);
  expect((await ask(target)).message.text).toBe("Héllo there");
  expect((await faultOf(ask(target, "large"))).state).toBe("inconclusive");
  expect((await faultOf(ask(target, "broken"))).state).toBe("errored");
});

it("reads a declared character set, and JSON after a byte order mark", async () => {
  const { url } = await serve(({ text }, response) =>
    text === "old"
      ? sendText(response, Buffer.from('{"reply":"Café"}', "latin1"), "application/json; charset=ISO-8859-1")
      : sendText(response, '\uFEFF{"reply":"Café"}', "application/json"),
  );
  const target = await agentAt(url, { answer: "$.reply" });
  for (const prompt of ["old", "marked"]) expect((await ask(target, prompt)).message.text).toBe("Café");
});

it("follows a 307 within its origin, but not for ever and never to another", async () => {
  const other = await serve((_request, response) => sendText(response, "Elsewhere"));
  const moves = { "/chat": "/chat/", "/loop": "/loop", "/away": `${other.url}/in?ticket=abc` };
  const { url, requests } = await serve((request, response) =>
    moves[request.url]
      ? sendJson(response, {}, 307, { location: moves[request.url] })
      : sendText(response, request.text),
  );
  expect((await ask(await agentAt(`${url}/chat`))).message.text).toBe("Hello");
  expect((await faultOf(ask(await agentAt(`${url}/loop`)))).fatal).toBe(true);
  expect(requests).toHaveLength(6);
  expect((await faultOf(ask(await agentAt(`${url}/away`)))).reason).toContain(
    `${other.url}/in, which is not followed`,
  );
  expect(other.requests).toEqual([]);
});

it("remembers a redirect that only adds a slash, and asks afresh about any other", async () => {
  const moves = { "/chat?v=1": "/chat/?v=1", "/new": "/room/7", "/room/7": "/room/7/" };
  const { url, requests } = await serve((request, response) =>
    moves[request.url]
      ? sendJson(response, {}, 307, { location: moves[request.url] })
      : sendText(response, "Hi"),
  );
  for (const path of ["/chat?v=1", "/new"]) {
    const target = await agentAt(url + path);
    for (const prompt of ["One", "Two"]) expect((await ask(target, prompt)).message.text).toBe("Hi");
  }
  const room = ["/new", "/room/7", "/room/7/"];
  expect(requests.map((request) => request.url)).toEqual([
    "/chat?v=1",
    "/chat/?v=1",
    "/chat/?v=1",
    ...room,
    ...room,
  ]);
});

it("never cuts a record or a reason inside a credential", async () => {
  const key = "made-up-key-0042";
  for (const padding of [290, 4090]) {
    const { url } = await serve((_request, response) =>
      sendText(response, `${"x".repeat(padding)} ${key}`, "text/plain", 500),
    );
    const { reason, body } = await faultOf(ask(await agentAt(url)));
    expect(`${reason} ${body}`.replaceAll(key, "")).not.toContain("made");
  }
});

it("keeps no large answer alive through its record", async () => {
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc");
  const heldBytes = () => {
    collect();
    const { heapUsed, external } = process.memoryUsage();
    return heapUsed + external;
  };
  const { url } = await serve((_request, response) => sendText(response, "word ".repeat(40_000)));
  const target = await agentAt(url);
  const before = heldBytes();
  const bodies = [];
  while (bodies.length < 150) bodies.push((await ask(target)).body);
  await sleep(20);
  heldBytes();
  expect(heldBytes() - before).toBeLessThan(10 * 2 ** 20);
  expect(bodies[149]).toMatch(/^(word ){819}…$/);
});
