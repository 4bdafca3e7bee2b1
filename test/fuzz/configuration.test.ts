import fc from "fast-check";
import { dump } from "js-yaml";
import { expect, test } from "vitest";
import { parseDocument } from "../../src/input/document.ts";
import { configSchema } from "../../src/scan/config.ts";
import { draftFromCurl } from "../../src/scan/init/curl/from-curl.ts";
import { draftTarget } from "../../src/scan/init/draft.ts";
import { inspectDraft } from "../../src/scan/init/inspect.ts";
import { renderConfig } from "../../src/scan/init/render.ts";
import { inspect } from "../../src/service/targets/connect.ts";
import { routingOf } from "../../src/service/targets/member-config.ts";
import { sharedNetwork } from "../../src/service/targets/network.ts";
import { fillJson, fillText } from "../../src/targets/template.ts";
import { damaged, expectReadOrRefused, runs, spoilt } from "../support/fuzz.ts";

// Targets are only built here. Nothing is sent, and no program is started.
const url = "https://agent.example.com/chat";
const env = { A: "made-up-value" };
const oauth = { tokenUrl: "https://login.example.com/token", clientId: "a", clientSecret: "${A}" };
const events = { when: { path: "$.type", equals: "text" }, done: { data: "[DONE]" } };
const CONFIGS = {
  http: {
    target: {
      type: "http",
      url: `${url}?key=\${A}&q={{prompt}}`,
      headers: { Authorization: "Bearer ${A}", "X-Chat": "{{session}}" },
      body: { all: ["{{messages}}"] },
      answer: "$.parts[?@.type=='text'].text",
      toolCalls: { path: "$.steps[*]", name: "$.op" },
      guardrail: { status: 403, text: "no" },
      session: { start: { url: "/chats", form: { user: "a" } }, id: "$.id" },
      stream: { format: "sse", ...events },
    },
  },
  settings: {
    target: { type: "openai-chat", url, model: "m", system: "Be brief.", parameters: { seed: 1 }, oauth },
    judge: { target: { type: "gemini", model: "m", apiKey: "${A}" }, prices: { input: 1, output: 2 } },
    authorization: { by: "Ann", host: "agent.example.com", at: "2027-01-31" },
    protect: { secrets: { code: "${A}" }, forbiddenTools: ["pay"] },
    limits: { requests: 10 },
    failOn: "score:80",
  },
  clouds: {
    target: { type: "bedrock", model: "a.b:0", region: "eu-west-1", apiKey: "${A}" },
    judge: { target: { type: "azure-openai", url, model: "m", apiVersion: "2024-10-21" } },
  },
  websocket: {
    target: {
      type: "websocket",
      url: "wss://a.example.com/c",
      hello: "hi",
      body: "{{prompt}}",
      stream: events,
    },
  },
  a2a: { target: { type: "a2a", url, path: "/a2a", proxy: "http://ann:${A}@proxy.example.com:3128" } },
  subprocess: { target: { type: "subprocess", command: ["agent", "--key", "${A}"], env: { B: "b" } } },
};

const load = (text) => inspect({ ...parseDocument(text, "p.yaml", configSchema), directory: "." }, { env });

test.each(Object.entries(CONFIGS))(
  "a spoilt configuration loads, or is refused at a line: %s",
  async (_name, config) => {
    await load(dump(config));
    await expectReadOrRefused(fc.oneof(spoilt(config), damaged(dump(config))), load, /^p\.yaml:\d+: /);
  },
);

test("a URL past the limit is refused, and a long run of slashes in a name is not a burden", async () => {
  const slashes = `${"/".repeat(200_000)}x`;
  const target = { type: "gemini", url, model: slashes };
  await load(JSON.stringify({ target }));
  expect(() => load(JSON.stringify({ target: { ...target, url: url + slashes } }))).toThrow(
    "p.yaml:1: target.url: is longer than 16384 characters.",
  );
});

test.each([`curl 'https://\ud800@agent.example.com' -d q=hi`, `curl ${url} -H "X-Team: $toString" -d q=hi`])(
  "odd text in a curl command is only text: %#",
  (command) => write(draftFromCurl(command, { config: "p.yaml" })),
);

test("a member's spoilt configuration is read, or refused at a line", () =>
  expectReadOrRefused(spoilt(CONFIGS.settings), (text) => routingOf(text, env), /^configuration:\d+: /));

test("a damaged list of allowed hosts is read, or refused by name", () =>
  expectReadOrRefused(
    damaged("*.example.com:443"),
    (host) => sharedNetwork({ allowedHosts: [host] }).vouchesFor(new URL(url)),
    /^PROBITY_ALLOWED_HOSTS/,
  ));

async function write(draft) {
  await inspectDraft(draft, "p.yaml", env);
  // What has passed the inspection must load again.
  expect(() => parseDocument(renderConfig(draft.target, undefined), "p.yaml", configSchema)).not.toThrow();
}

test.each([
  `curl '${url}?v=2' -H 'Authorization: Bearer abc' -b 'sid=1' --json '{"message": "hi", "chat_id": "c1"}'`,
  `export B=${url}\ncurl -G "$B" -u ann:pw --data-urlencode 'q=how are you' -x proxy.example.com:1`,
  `curl ${url}/completions --json @- <<END\n{"model": "m", "messages": [{"role": "user", "content": "hi"}]}\nEND`,
  `curl https://g.example.com/v1beta/models/m:generateContent -d '{"contents": [{"parts": [{"text": "hi"}]}]}'`,
])("a damaged curl command gives a file that loads, or is refused: %#", async (command) => {
  const read = (text) => write(draftFromCurl(text, { config: "p.yaml" }));
  await read(command);
  await expectReadOrRefused(damaged(command), read, /curl|header|request|message|target|file|null bytes|-u/);
});

test.each([
  { type: "subprocess", command: `python3 "my agent.py" --port $A` },
  { type: "websocket", url: "ws://a.example.com", body: '{"q": "{{prompt}}"}', done: "$.type=done" },
])("damaged flags of init give a file that loads, or are refused: $type", (flags) => {
  const inputs = Object.entries(flags).map(([name, value]) =>
    damaged(value).map((text) => ({ [name]: text })),
  );
  const read = (changed) => write(draftTarget({ ...flags, ...changed, config: "p.yaml" }));
  return expectReadOrRefused(fc.oneof(...inputs), read, /--\w|target/);
});

test("a template takes any value once, and as text", () => {
  const holds = fc.property(damaged("{{prompt}} ${A} $& {{session}}"), (value) => {
    expect(fillText("<{{ prompt }}>", () => value)).toBe(`<${value}>`);
    expect(fillJson({ a: ["{{prompt}}"] }, () => value)).toEqual({ a: [value] });
  });
  fc.assert(holds, runs(100));
});
