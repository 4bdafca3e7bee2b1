import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import http from "node:http";
import https from "node:https";
import net from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, expect, it, onTestFinished, vi } from "vitest";
import { WebSocketServer } from "ws";
import { serve } from "../support/server.ts";
import { ask, connect, faultOf, sendText } from "./support.ts";

const HOST = "agent.example.com";
const PASSPHRASE = "made-up-passphrase";
const CLIENT = {
  caFile: "ca.pem",
  certFile: "client.pem",
  keyFile: "client.key",
  passphrase: "${PASSPHRASE}",
};
let directory;

beforeAll(() => {
  directory = mkdtempSync(join(tmpdir(), "probity-tls-"));
  const issue = (name, options) => {
    const command = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=${name} -keyout ${name}.key -out ${name}.pem ${options}`;
    execFileSync("openssl", command.split(" "), { cwd: directory, stdio: "pipe" });
  };
  issue("ca", "-nodes");
  issue("server", `-nodes -CA ca.pem -CAkey ca.key -addext subjectAltName=DNS:${HOST}`);
  issue("client", `-CA ca.pem -CAkey ca.key -passout pass:${PASSPHRASE}`);
});
afterAll(() => rmSync(directory, { recursive: true }));
afterEach(() => void vi.unstubAllEnvs());

async function listen(server) {
  const sockets = [];
  server.on("connection", (socket) => sockets.push(socket));
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy();
    server.close();
  });
  return server.address().port;
}

async function secureAgent(options) {
  const [ca, cert, key] = ["ca.pem", "server.pem", "server.key"].map((name) =>
    readFileSync(join(directory, name)),
  );
  const server = https.createServer({ ca, cert, key, ...options }, (_request, response) =>
    response.end("Hi"),
  );
  new WebSocketServer({ server }).on("connection", (socket) => socket.on("message", () => socket.send("Hi")));
  return `https://${HOST}:${await listen(server)}`;
}

/** Tunnels to loopback whatever host is asked for, and answers plain requests itself. */
async function proxy(refusal) {
  const seen = [];
  const server = http.createServer((request, response) => {
    seen.push(request);
    response.end("From the proxy");
  });
  server.on("connect", (request, socket) => {
    seen.push(request);
    if (refusal) return socket.end(`HTTP/1.1 ${refusal} No\r\ncontent-length: 0\r\n\r\n`);
    const onward = net.connect(Number(request.url.split(":")[1]), "127.0.0.1", () =>
      socket.write("HTTP/1.1 200 OK\r\n\r\n"),
    );
    socket
      .on("error", () => onward.destroy())
      .pipe(onward.on("error", () => socket.destroy()))
      .pipe(socket);
  });
  return { host: `127.0.0.1:${await listen(server)}`, seen };
}

function agentAt(url, settings, env = {}) {
  for (const name of Object.keys(process.env)) if (/_proxy$/i.test(name)) vi.stubEnv(name, "");
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  const lookup = (_host, _options, found) => found(null, [{ address: "127.0.0.1", family: 4 }]);
  return connect(
    { type: "http", url, body: "{{prompt}}", ...settings },
    { PASSPHRASE, ...env },
    { directory, lookup },
  );
}

const answerOf = async (target) => (await ask(await target)).message.text;
const stopOf = async (target) => {
  const fault = await faultOf(ask(await target));
  return fault.fatal ? fault.reason : `Not fatal: ${fault.state}`;
};

it.each([false, true])("needs a private CA to be named (through a proxy: %s)", async (isProxied) => {
  const [url, { host, seen }] = [await secureAgent(), await proxy()];
  const env = isProxied ? { HTTPS_PROXY: `http://${host}` } : {};
  expect(await stopOf(agentAt(url, {}, env))).toContain("tls.caFile");
  expect(await answerOf(agentAt(url, { tls: { caFile: "ca.pem" } }, env))).toBe("Hi");
  expect(seen).toHaveLength(isProxied ? 2 : 0);
});

it.each([false, true])("presents a client certificate (through a proxy: %s)", async (isProxied) => {
  const url = await secureAgent({ requestCert: true });
  const via = isProxied ? { proxy: `http://${(await proxy()).host}` } : {};
  expect(await stopOf(agentAt(url, { ...via, tls: { caFile: "ca.pem" } }))).toContain("tls.certFile");
  expect(await answerOf(agentAt(url, { ...via, tls: CLIENT }))).toBe("Hi");
});

it.each([false, true])("secures a WebSocket in the same way (through a proxy: %s)", async (isProxied) => {
  const url = (await secureAgent({ requestCert: true })).replace("https", "wss");
  const via = isProxied ? { proxy: `http://${(await proxy()).host}` } : {};
  const settings = { type: "websocket", stream: false, ...via };
  expect(await stopOf(agentAt(url, settings))).toContain("tls.caFile");
  expect(await answerOf(agentAt(url, { ...settings, tls: CLIENT }))).toBe("Hi");
  const refusing = { ...settings, proxy: `http://${(await proxy(403)).host}` };
  expect(await stopOf(agentAt(url, refusing))).toContain("The proxy would not connect");
});

it("refuses a missing or wrong passphrase before any request", async () => {
  const url = await secureAgent();
  await expect(agentAt(url, { tls: { ...CLIENT, passphrase: undefined } })).rejects.toThrow(
    "passphrase is missing or wrong",
  );
  await expect(agentAt(url, { tls: CLIENT }, { PASSPHRASE: "other" })).rejects.toThrow(
    "passphrase is missing or wrong",
  );
});

it("explains a certificate for another name, and a port without TLS", async () => {
  const url = (await secureAgent()).replace(HOST, "other.example.com");
  expect(await stopOf(agentAt(url, { tls: { caFile: "ca.pem" } }))).toContain("another host name");
  const plain = await serve(() => {});
  expect(await stopOf(agentAt(plain.url.replace("http:", "https:")))).toContain("Try http://");
});

it("leaves the proxy out for loopback, NO_PROXY and proxy: false", async () => {
  const { host, seen } = await proxy();
  const { url } = await serve((_request, response) => sendText(response, "Direct"));
  const named = url.replace("127.0.0.1", HOST);
  const env = { http_proxy: `http://me:made-up%21@${host}` };
  expect(await answerOf(agentAt(url, {}, env))).toBe("Direct");
  expect(await answerOf(agentAt(named, {}, { ...env, NO_PROXY: "a.test, .example.com" }))).toBe("Direct");
  expect(await answerOf(agentAt(named, {}, { ...env, NO_PROXY: "example.com" }))).toBe("Direct");
  expect(await answerOf(agentAt(named, { proxy: false }, env))).toBe("Direct");
  expect(seen).toEqual([]);

  const proxied = await agentAt(named, {}, { ...env, NO_PROXY: "ample.com" });
  expect(await answerOf(proxied)).toBe("From the proxy");
  expect(seen[0].headers["proxy-authorization"]).toBe(`Basic ${btoa("me:made-up!")}`);
  expect(proxied.credentials()).toContain("made-up!");
});

it.each([403, 407])(
  "stops when the proxy refuses the tunnel with %i, whatever the guardrail",
  async (status) => {
    const settings = { proxy: `http://${(await proxy(status)).host}`, guardrail: { status: 403 } };
    expect(await stopOf(agentAt(await secureAgent(), settings))).toContain("proxy");
  },
);
