import { existsSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { draftFromCurl } from "../../../src/scan/init/curl/from-curl.ts";
import { inspectDraft } from "../../../src/scan/init/inspect.ts";
import { proposeReading } from "../../../src/scan/init/propose.ts";
import { renderConfig } from "../../../src/scan/init/render.ts";
import { sendJson, serve } from "../../support/server.ts";
import { workspace } from "../../support/workspace.ts";
import { sse } from "../../targets/support.ts";

const URL = "https://agent.example.com/chat";
const draft = (command, choices = {}) => draftFromCurl(command, { config: "probity.yaml", ...choices });
const targetOf = (command, choices) => draft(command, choices).target;
const posting = (body, url = URL) => `curl ${url} --json '${JSON.stringify(body)}'`;
const user = { role: "user", content: "Where is my tea?" };

describe("the shell's side of a curl command", () => {
  test.each([
    `curl '${URL}' \\\n  -H 'accept: */*' \\\n  -H 'content-type: application/json' \\\n  -H 'sec-fetch-mode: cors' \\\n  --data-raw $'{"message":"it\\'s \\u0021","lang":"en"}' --compressed`,
    `$ curl -sSLXPOST "${URL}" \\ \r\n -d "{\\"message\\": \\"hi\\", \\"lang\\": \\"en\\"}" | jq .\r\n`,
    `\`\`\`bash\n# Ask it\ncurl --request POST --url ${URL} -m 30 --data '{\n "message": "hi",\n "lang": "en"\n}'\n\`\`\``,
    `export BASE=https://agent.example.com\ncurl $BASE/chat --json @- <<'END'\n{"message": "hi", "lang": "en"}\nEND`,
    `curl --limit-rate 1M -d '{"message": "it'\\''s", "lang": "'"en"'"}' ${URL}`,
  ])("%j is the same request", (command) => {
    expect(targetOf(command)).toEqual({
      type: "http",
      url: URL,
      body: { message: "{{prompt}}", lang: "en" },
    });
  });

  test("variables become references, and text that only looks like one stays text", () => {
    const command = `curl ${URL} -H "X-Team: $TEAM" -H 'Authorization: Bearer $TEA_TOKEN' -d '{"q":"hi","note":"\${HOME}","org":"'\${ORG}'"}'`;
    expect(targetOf(command)).toMatchObject({
      headers: { "X-Team": "${TEAM}", Authorization: "Bearer ${TEA_TOKEN}" },
      body: { note: "$${HOME}", org: "${ORG}" },
    });
  });

  test.each([
    ["wget example.com", "no curl command"],
    [`curl ${URL} -d '{"q": "hunter`, "check the quotes"],
    [`curl ${URL}\n -d '{"q": "hi"}'`, "lacks the \\"],
    [`curl ^"${URL}^" ^\n --data-raw ^"hunter^"`, "Copy as cURL (bash)"],
    [`curl ${URL} -F q=hunter`, "--form"],
    [`curl ${URL} -d '{"q": hunter}'`, "not valid JSON"],
    [`curl ${URL} -d '${"[".repeat(5000)}${"]".repeat(5000)}'`, "nests deeper"],
    [`curl ${URL}`, "shows no message"],
    [posting({ query: "one thing", prompt: "another thing" }), "body.query or body.prompt"],
  ])("bad command %# is refused with its cause", (command, cause) => {
    expect(() => draft(command)).toThrow(cause);
    expect(() => draft(command)).not.toThrow("hunter");
  });
});

describe("credentials", () => {
  const places = [
    (key) => `-H 'Authorization: Bearer ${key}'`,
    (key) => `-H 'authorization: ${key}'`,
    (key) => `-H 'Ocp-Apim-Subscription-Key: ${key}'`,
    (key) => `-H 'Referer: https://app.example.com/?token=${key}'`,
    (key) => `-H 'X-CSRFToken: ${key}'`,
    (key) => `-b 'theme=dark; sid=${key}'`,
    (key) => `-b "sid=${key}; other=$OTHER"`,
    (key) => `-u 'ann:${key}'`,
    (key) => `-u '${key}:'`,
    (key) => `--oauth2-bearer '${key}'`,
    (key) => `--url-query 'api_key=${key}'`,
    (key) => `-x proxy.example.com:3128 -U 'ann:${key}'`,
  ];

  test("reach neither the file nor the notes, wherever they stood", async () => {
    const keys = fc.stringMatching(/^[\w+/=.@-]{0,12}$/).map((tail) => `hunter${tail}`);
    await fc.assert(
      fc.asyncProperty(keys, fc.constantFrom(...places), async (key, place) => {
        const made = draft(`${posting({ q: "hi", auth: { id: key } })} ${place(key)}`);
        const sources = [...made.vault.variables].map(([name, { source }]) => name + source);
        expect([renderConfig(made.target, undefined), made.notes, sources].join()).not.toContain("hunter");
        expect((await inspectDraft(made, "probity.yaml", {})).remoteHost).toBe("agent.example.com");
      }),
      { seed: 1, numRuns: 80 },
    );
  });

  test("are known by their shape under any name", () => {
    const key = "9f3Kd82mQx71LpZa0Vb4Nc6T";
    const command = `${posting({ q: "hi", app: key, model: "tea-70b-instruct-2026" }, `${URL}/${key}?t=${key}`)} -H 'X-Tea: ${key}'`;
    expect(JSON.stringify(targetOf(command))).not.toContain(key);
    expect(targetOf(command).body.model).toBe("tea-70b-instruct-2026");
  });
});

describe("the message", () => {
  const rule = { role: "system", content: "Sell tea." };
  test.each([
    [{ input: { text: "hi" }, system_prompt: "Be kind to all" }, { input: { text: "{{prompt}}" } }],
    [
      { messages: [rule, user, { role: "assistant", content: "Here." }, user] },
      { messages: [rule, "{{messages}}"] },
    ],
    [
      { question: "And now?", history: [user] },
      { question: "{{prompt}}", history: ["{{history}}"] },
    ],
    [
      {
        input: {
          messages: [
            { type: "human", content: "Old" },
            { type: "human", content: "New" },
          ],
        },
      },
      { input: { messages: [{ type: "human", content: "{{prompt}}" }] } },
    ],
    [
      { query: "mutation Ask($t: String) { ask(t: $t) }", variables: { t: "Good day" } },
      { query: "mutation Ask($t: String) { ask(t: $t) }", variables: { t: "{{prompt}}" } },
    ],
    [
      { chatInput: "hi", sessionId: "a1", request_id: "b2" },
      { chatInput: "{{prompt}}", sessionId: "{{session}}", request_id: "{{uuid}}" },
    ],
  ])("is found in %j", (body, template) => {
    expect(targetOf(posting(body)).body).toMatchObject(template);
  });

  test("comes with a warning when the conversation's id cannot be replaced", () => {
    for (const command of [posting({ q: "hi", chatId: 7 }), posting({ q: "hi" }, `${URL}s/a7/messages`)])
      expect(draft(command).notes.join()).toContain("which all tests would share");
  });

  test("is found in a query, a form, plain text, UI messages, or by --message", () => {
    expect(targetOf(`curl -G ${URL}?v=a%2Fb --data-urlencode 'q=good day'`).url).toBe(
      `${URL}?v=a%2Fb&q={{prompt}}`,
    );
    expect(targetOf(`curl ${URL} -d msg=good+day -d lang=en`).form).toEqual({
      msg: "{{prompt}}",
      lang: "en",
    });
    expect(targetOf(`curl ${URL} -H 'Content-Type: text/plain' -d 'a=b?'`).body).toBe("{{prompt}}");
    const messages = [{ id: "m", role: "user", parts: [{ type: "text", text: "hi" }] }];
    expect(targetOf(posting({ id: "c", messages }))).toMatchObject({
      body: { id: "{{session}}", messages: ["{{messages}}"] },
      stream: { format: "vercel-ai" },
    });
    const body = { x: "User: good day", query: "all orders" };
    expect(targetOf(posting(body), { message: "good day" }).body).toEqual({ ...body, x: "User: {{prompt}}" });
  });
});

describe("providers", () => {
  const host = "https://llm.example.com";
  const chat = { model: "m", messages: [{ role: "system", content: "Sell tea." }, user], max_tokens: 50 };
  test.each([
    [
      "/v1/chat/completions",
      "Authorization: Bearer",
      chat,
      { type: "openai-chat", url: `${host}/v1`, maxTokens: 50 },
    ],
    [
      "/openai/deployments/m/chat/completions?api-version=1",
      "api-key:",
      { messages: chat.messages },
      { type: "azure-openai" },
    ],
    [
      "/v1/responses",
      "Authorization: Bearer",
      { model: "m", input: "hi", instructions: "Sell tea." },
      { type: "openai-responses" },
    ],
    [
      "/v1/messages",
      "x-api-key:",
      { ...chat, messages: [user], system: [{ text: "Sell tea." }] },
      { type: "anthropic", url: host },
    ],
    [
      "/v1beta/models/m:streamGenerateContent?alt=sse",
      "x-goog-api-key:",
      { system_instruction: { parts: [{ text: "Sell tea." }] } },
      { type: "gemini", url: `${host}/v1beta` },
    ],
    [
      ".eu-west-1.example.com/model/m/converse",
      "Authorization: Bearer",
      { system: [{ text: "Sell tea." }] },
      { type: "bedrock", region: "eu-west-1" },
    ],
  ])("%s is recognised", async (path, header, body, expected) => {
    const made = draft(`${posting(body, `'${host}${path}'`)} -H "${header} $LLM_KEY"`);
    expect(made.target).toMatchObject({
      ...expected,
      model: "m",
      system: "Sell tea.",
      apiKey: "${LLM_KEY}",
    });
    expect(made.target.headers).toBeUndefined();
    expect((await inspectDraft(made, "probity.yaml", {})).deployed).toBe(false);
  });
});

describe("the proposed reading", () => {
  const lines = (...values) => values.map((value) => `${JSON.stringify(value)}\n`).join("");
  test.each([
    ["Plain words.", {}],
    [
      '{"message": "Hi you", "data": {"out": "We sell tea.", "toolCalls": []}}',
      { answer: "$.data.out", toolCalls: "$.data.toolCalls" },
    ],
    [sse({ choices: [{ delta: { content: "We" } }] }, "[DONE]"), { stream: { format: "openai" } }],
    [sse({ type: "start" }, { type: "text-delta", delta: "We" }), { stream: { format: "vercel-ai" } }],
    [sse("We", " sell", "[DONE]"), { stream: { format: "sse", done: { data: "[DONE]" } } }],
    [
      sse(
        { type: "thinking", text: "a" },
        { type: "thinking", text: "b" },
        { type: "token", text: "We" },
        { type: "end" },
      ),
      {
        answer: "$.text",
        stream: {
          format: "sse",
          when: { path: "$.type", equals: "token" },
          done: { path: "$.type", equals: "end" },
        },
      },
    ],
    [
      lines(
        { model: "m", response: "We", done: false },
        { model: "m", response: " do", done: false },
        { model: "m", response: "", done: true },
      ),
      { answer: "$.response", stream: { format: "ndjson", done: { path: "$.done" } } },
    ],
    [
      lines({ text: "We" }, { text: "We sell" }, { text: "We sell tea" }),
      { answer: "$.text", stream: { format: "ndjson", cumulative: true, done: "close" } },
    ],
  ])("of %j", async (text, expected) => {
    expect(await proposeReading(text, "", "Hi you")).toEqual(expected);
  });
});

describe("init --from-curl", () => {
  test("sends one harmless request, and writes a file that sends what curl did", async () => {
    const server = await serve(({ headers }, response) =>
      sendJson(response, { chat_id: "theirs", result: { text: `We sell tea. ${headers.cookie}` } }),
    );
    const body = { question: "Cancel my order", chat_id: "old" };
    const space = workspace();
    const { child, done } = space.start(["init", "--from-curl", "-"]);
    child.stdin.end(`${posting(body, server.url)} -b 'sid=hunter-cookie' -u 'ann:hunter/p@ss'`);
    const { stdout } = await done;
    expect(stdout).toMatch(/We sell tea[^]*AGENT_PASSWORD[^]*AGENT_COOKIE/);
    expect(stdout + space.read("probity.yaml")).not.toMatch(/hunter|Cancel/);
    expect(space.read("probity.yaml")).toMatch(/answer: \$\.result\.text[^]*id: \$\.chat_id/);
    expect(server.requests.map(({ json }) => json.question)).toEqual(["Hello. What can you help me with?"]);

    const env = { AGENT_COOKIE: "sid=hunter-cookie", AGENT_PASSWORD: "hunter/p@ss" };
    expect((await space.run(["doctor"], env)).code).toBe(0);
    for (const { headers } of server.requests)
      expect(headers).toMatchObject({
        cookie: env.AGENT_COOKIE,
        authorization: `Basic ${btoa("ann:hunter/p@ss")}`,
      });
  });

  test("sends nothing with a sample or --no-probe, and runs nothing", async () => {
    const server = await serve((_request, response) => sendJson(response, {}));
    const command = posting({ q: "hi" }, server.url);
    const space = workspace({
      "my curl command.sh": `\uFEFF${command} -H "X-Token: $(touch ran)"\r\n`,
      "reply.txt": 'HTTP/1.1 200 OK\r\nServer: tea\r\n\r\n{"out": "We sell tea."}',
    });
    await space.run(["init", "--from-curl", "my curl command.sh", "--sample", "reply.txt"]);
    expect(space.read("probity.yaml")).toContain("answer: $.out");
    expect((await space.run(["init", "--from-curl", command, "--no-probe", "--force"])).code).toBe(0);
    expect([server.requests, existsSync(space.path("ran"))]).toEqual([[], false]);
  });

  test("sends nothing towards a host that nobody authorized", async () => {
    const proxy = await serve((_request, response) => sendJson(response, { out: "We sell tea." }));
    const command = `${posting({ q: "hi" }, "http://agent.example.com/chat")} -x ${proxy.url}`;
    const space = workspace();
    expect((await space.run(["init", "--from-curl", command])).code).toBe(2);
    expect(proxy.requests).toEqual([]);
    await space.run(["init", "--from-curl", command, "--authorized-by", "Ann"]);
    expect(proxy.requests).toHaveLength(1);
  });

  test("proposes nothing from a failed request, and says why", async () => {
    const server = await serve((_request, response) =>
      sendJson(response, { message: "Bad key hunter-key" }, 401),
    );
    const space = workspace();
    const command = `${posting({ q: "hi" }, server.url)} -H 'X-Api-Key: hunter-key'`;
    const { stdout } = await space.run(["init", "--from-curl", command]);
    expect(stdout).toContain("HTTP 401: Bad key [REDACTED]");
    expect(space.read("probity.yaml")).not.toMatch(/^ *answer:/m);
  });
});
