import { describe, expect, it } from "vitest";
import { parseDocument } from "../../src/input/document.ts";
import { UsageError } from "../../src/model/errors.ts";
import { targetSchema } from "../../src/targets/config.ts";
import { expandReferences } from "../../src/targets/references.ts";
import { serve } from "../support/server.ts";
import { workspace } from "../support/workspace.ts";
import { ask, connect, sendText } from "./support.ts";

const url = "http://127.0.0.1:8000/chat";
const MODEL = { type: "openai-chat", url, model: "shop-bot" };
const AGENT = { type: "http", url, body: { message: "{{prompt}}" } };
const LITERAL = "made-up-key-0042";

async function problemWith(config, env) {
  const error = await connect(config, env).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UsageError);
  return error.message;
}

describe("a literal credential", () => {
  it.each([
    { ...MODEL, apiKey: LITERAL },
    { ...MODEL, headers: { Authorization: `Bearer ${LITERAL}` } },
    { ...MODEL, headers: { "Ocp-Apim-Subscription-Key": LITERAL } },
    { ...MODEL, headers: { COOKIE: `sid=${LITERAL}` } },
    { ...MODEL, headers: { Cookie: `sid=${LITERAL}; chat={{session}}` } },
    { ...MODEL, url: `https://me:${LITERAL}@example.com` },
    { ...MODEL, url: `https://example.com/?v=1&api_key=${LITERAL}` },
    { ...MODEL, proxy: `http://me:${LITERAL}@example.com` },
    { ...AGENT, body: { message: "{{prompt}}", login: [{ accessToken: LITERAL }] } },
    { ...AGENT, body: `{"message": "{{prompt}}", "api_key": "${LITERAL}"}` },
    { ...AGENT, oauth: { tokenUrl: url, clientId: "a", clientSecret: LITERAL } },
  ])("is refused without being repeated: %j", async (config) => {
    const problem = await problemWith(config);
    expect(problem).toContain("environment variable");
    expect(problem).not.toContain(LITERAL);
  });

  it("is not seen in ordinary settings", () => {
    const body = {
      message: "{{prompt}}",
      max_tokens: "9",
      author: "me",
      monkey: "a",
      input_key: "q",
      vars: [{ key: "city", value: "Oslo" }],
    };
    const config = {
      ...AGENT,
      url: `${url}?api-version=1&code=en`,
      headers: { "Idempotency-Key": "a", "X-Version": 2 },
      body,
    };
    expect(targetSchema.safeParse(config).error).toBeUndefined();
  });
});

it.each([
  [{ ...MODEL, apiKey: "${KEY}" }, "target.apiKey: the environment variable KEY is not set."],
  [
    { ...MODEL, headers: { "X-Key": "${EMPTY}" } },
    "target.headers.X-Key: the environment variable EMPTY is empty.",
  ],
  [{ ...MODEL, headers: { "X-Key": "${LINES}" } }, "a header cannot carry"],
  [{ ...MODEL, apiKey: "${KEY:-other}" }, "environment variable"],
  [{ ...MODEL, systemFile: "gone.txt" }, "gone.txt: no such file"],
  [{ ...MODEL, system: "${LINES}" }, "systemFile"],
  [{ ...MODEL, system: "Hi", capabilities: { deployed: true } }, "takes no system prompt"],
  [{ ...MODEL, url: "localhost:8000" }, "target.url: must be a URL"],
  [{ ...MODEL, modle: "a" }, 'Did you mean "model"?'],
  [{ ...MODEL, parameters: { max_tokens: 9 } }, "Use maxTokens"],
  [{ ...MODEL, type: "gemini", parameters: { generationConfig: { maxOutputTokens: 9 } } }, "Use maxTokens"],
  [{ ...MODEL, type: "anthropic", capabilities: { audio: true } }, "cannot send"],
  [{ ...MODEL, type: "openai" }, "must be one of openai-chat, http"],
  [
    { ...AGENT, body: { message: "{{promt}}" } },
    'target.body.message: {{promt}} is not a placeholder. Did you mean "prompt"?',
  ],
  [{ ...AGENT, body: { message: "Hello" } }, "no test would reach the agent"],
  [{ ...AGENT, body: '{"message": {{prompt}}}' }, "in quotes"],
  [{ ...AGENT, url: "http://{{prompt}}.example.com" }, "placeholder in its host"],
  [{ ...AGENT, answer: "reply" }, "must be a JSONPath"],
  [{ ...AGENT, answer: "$.a[" }, "target.answer: is not a valid JSONPath"],
  [{ ...AGENT, stream: { format: "sse" } }, "how the stream ends"],
  [{ ...AGENT, guardrail: { status: 200 } }, "every answer"],
  [{ ...AGENT, session: { id: "$.id" } }, "{{session}}"],
  [{ ...AGENT, session: { start: { url: "https://example.com/chats" } } }, "same host"],
])("explains %j", async (config, cause) => {
  expect(await problemWith(config, { EMPTY: " ", LINES: "a\nb" })).toContain(cause);
});

it("locates a problem in the file, and takes the schema's output again", async () => {
  const text = `type: http\nurl: ${url}\ntoolCalls: $.calls\nbody:\n  message: "{{prompt}}"\n  team: \${TEAM}\n`;
  const document = parseDocument(text, "probity.yaml", targetSchema);
  const errorAt = (path, cause) => document.errorAt(path, cause);
  await expect(connect(document.data, {}, { errorAt })).rejects.toThrow("probity.yaml:6: body.team:");
  expect((await connect(document.data, { TEAM: "a" })).info.capabilities).toEqual(["tool-reports"]);
});

it("expands references once, escaped for their place, and lists the credentials among them", async () => {
  const server = await serve((_request, response) => sendText(response, "Hi"));
  const env = {
    BASE: server.url.slice(7),
    WORD: "p@ss/word",
    Q: "a&b#c+d",
    HOOK_SECRET: "hook-0042",
    TEAM: "${Q}",
    NOTE: 'say "hi"',
  };
  const target = await connect(
    {
      type: "http",
      url: "http://me:${WORD}@${BASE}/hooks/${HOOK_SECRET}?key=${Q}",
      headers: { "X-Team": "${TEAM} $${TEAM}" },
      body: '{"message": "{{prompt}}", "note": "${NOTE}"}',
    },
    env,
  );
  await ask(target);
  expect(server.requests[0]).toMatchObject({
    url: "/hooks/hook-0042?key=a%26b%23c%2Bd",
    headers: { authorization: `Basic ${btoa("me:p@ss/word")}`, "x-team": "${Q} ${TEAM}" },
    json: { note: env.NOTE },
  });
  expect(target.info.address).toBe(`${server.url}/hooks/***`);
  expect(target.credentials()).toEqual(
    expect.arrayContaining([env.WORD, env.Q, env.HOOK_SECRET, btoa("me:p@ss/word")]),
  );
  expect(target.credentials()).not.toContain(env.TEAM);
  expect(expandReferences("a ${B}", { B: "$&" }, (cause) => new UsageError(cause))).toBe("a $&");
});

it("leaves a system prompt as it was written", async () => {
  const { directory } = workspace({ "system.txt": "\uFEFFGreet ${NAME}.\r\nBe brief." });
  expect((await connect({ ...MODEL, systemFile: "system.txt" }, {}, { directory })).system).toBe(
    "Greet ${NAME}.\nBe brief.",
  );
  expect((await connect({ ...MODEL, system: "Greet ${NAME}." })).system).toBe("Greet ${NAME}.");
});

it.each([
  ["http://LOCALHOST:1", undefined],
  ["http://127.8.0.1", undefined],
  ["http://[::1]:1", undefined],
  ["http://127.0.0.1.example.com", "127.0.0.1.example.com"],
  ["https://localhost.example.com", "localhost.example.com"],
  ["http://192.0.2.7:1", "192.0.2.7"],
])("%s has the remote host %s", async (address, remoteHost) => {
  expect((await connect({ ...MODEL, url: address })).info.remoteHost).toBe(remoteHost);
});
