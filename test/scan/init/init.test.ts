import { once } from "node:events";
import { existsSync } from "node:fs";
import { describe, expect, onTestFinished, test } from "vitest";
import { WebSocketServer } from "ws";
import { loadConfig } from "../../../src/scan/config.ts";
import { completion, sendJson, serve } from "../../support/server.ts";
import { workspace } from "../../support/workspace.ts";

const BODY = ["--body", '{"message": "{{prompt}}"}'];
const LOCAL = ["init", "--type", "http", "--url", "http://127.0.0.1:8000/chat", ...BODY];
const written = (space, file = "probity.yaml") => loadConfig(file, space.directory).data;

describe("init from flags", () => {
  test("writes a model's set-up that doctor can use, with paths from the file's own folder", async () => {
    const server = await serve((_request, response) => sendJson(response, completion("Hello there.")));
    const space = workspace({ "prompt.txt": "You sell tea." });
    const model = ["--type", "openai-chat", "--url", `${server.url}/v1`, "--model", "3.10"];
    const rest = ["--api-key-env", "TEA_KEY", "--system-file", "prompt.txt", "--config", "ci/tea.yaml"];
    const init = await space.run(["init", ...model, ...rest]);
    expect(init.stdout).toMatch(/TEA_KEY[^]*probity doctor --config ci\/tea.yaml/);
    expect(init.stdout).not.toContain("really act");
    expect(server.requests).toEqual([]);

    const doctor = await space.run(["doctor", "--config", "ci/tea.yaml"], { TEA_KEY: "k-12345678" });
    expect(doctor.code).toBe(0);
    expect(server.requests[0].headers.authorization).toBe("Bearer k-12345678");
    expect(server.requests[0].json).toMatchObject({
      model: "3.10",
      messages: [{ content: "You sell tea." }, {}],
    });
  });

  test("moves credentials to the environment, and warns of a deployed agent's tools", async () => {
    const space = workspace();
    const url = ["--url", "http://ann:hunter-1@127.0.0.1:8000/chat?key=hunter-2&v=2"];
    const headers = ["--header", "Authorization: Bearer hunter-3", "--header", "X-Team: tea"];
    const body = ["--body", '{"q": "{{prompt}}", "user": {"password": "hunter-4"}}'];
    const paths = ["--answer", "$.reply", "--tool-calls", "$.calls"];
    const { stdout, stderr } = await space.run([...LOCAL, ...url, ...headers, ...body, ...paths]);
    expect(stdout + stderr + space.read("probity.yaml")).not.toContain("hunter");
    expect(stdout).toMatch(/AGENT_TOKEN: the Authorization header[^]*really act/);
    expect(written(space).target).toMatchObject({
      url: "http://ann:${AGENT_PASSWORD}@127.0.0.1:8000/chat?key=${AGENT_KEY}&v=2",
      headers: { Authorization: "Bearer ${AGENT_TOKEN}", "X-Team": "tea" },
      body: { q: "{{prompt}}", user: { password: "${AGENT_2_PASSWORD}" } },
      answer: "$.reply",
      toolCalls: { path: "$.calls" },
    });
  });

  test("records who allowed a host off this machine, and writes nothing without that", async () => {
    const space = workspace();
    const remote = ["init", "--type", "http", "--url", "https://agent.example.com/chat", ...BODY];
    expect((await space.run(remote)).stderr).toContain("--authorized-by");
    expect(existsSync(space.path("probity.yaml"))).toBe(false);

    await space.run([...remote, "--authorized-by", "Ann: #security"], { TZ: "UTC" });
    const { at, ...who } = written(space).authorization;
    expect(who).toEqual({ by: "Ann: #security", host: "agent.example.com" });
    expect(Date.now() - Date.parse(at)).toBeLessThan(86_500_000);
  });

  test("says that no answer path is set, and doctor then names it", async () => {
    const server = await serve((_request, response) => sendJson(response, { data: { reply: "Hi there" } }));
    const space = workspace();
    expect((await space.run([...LOCAL, "--url", server.url])).stdout).toContain("no `answer` path");
    const { code, stdout, stderr } = await space.run(["doctor"]);
    expect([code === 0, stdout + stderr]).toEqual([false, expect.stringContaining("answer: $.data.reply")]);
  });

  test.each([
    ["message", [{ text: "Hi there" }]],
    ["close", [{ text: "Hi " }, { text: "there" }]],
    ["[DONE]", [{ text: "Hi " }, { text: "there" }, "[DONE]"]],
    ["$.type=done", [{ type: "text", text: "Hi " }, { text: "there" }, { type: "done" }]],
    ["$.last", [{ text: "Hi " }, { text: "there", last: true }]],
  ])("writes a WebSocket whose answer ends by %s", async (done, messages) => {
    const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
    onTestFinished(() => server.close());
    server.on("connection", (socket) =>
      socket.on("message", () => {
        for (const message of messages)
          socket.send(typeof message === "string" ? message : JSON.stringify(message));
        if (done === "close") socket.close(1000);
      }),
    );
    await once(server, "listening");
    const space = workspace();
    const target = ["--type", "websocket", "--url", `ws://127.0.0.1:${server.address().port}`, ...BODY];
    await space.run(["init", ...target, "--answer", "$.text", "--done", done]);
    expect(await space.run(["doctor"])).toMatchObject({
      code: 0,
      stdout: expect.stringContaining("Hi there"),
    });
  });

  test("writes a program that runs from where init did", async () => {
    const space = workspace({
      "my agent.cjs": `require("readline").createInterface(process.stdin).on("line", (line) =>
        console.log(JSON.stringify({ id: JSON.parse(line).id, text: process.argv[2] })))`,
    });
    const config = ["--config", "ci/bot.yaml"];
    await space.run([
      "init",
      "--type",
      "subprocess",
      "--command",
      `node "my agent.cjs" 'Hi there'`,
      ...config,
    ]);
    expect(written(space, "ci/bot.yaml").target.command).toEqual(["node", "my agent.cjs", "Hi there"]);
    expect((await space.run(["doctor", ...config])).code).toBe(0);
  });

  test("replaces a file only with --force", async () => {
    const space = workspace({ "probity.yaml": "mine" });
    const refused = await space.run(LOCAL);
    expect([refused.code, space.read("probity.yaml")]).toEqual([2, "mine"]);
    expect(refused.stderr).toContain("--force");
    await space.run([...LOCAL, "--force"]);
    expect(written(space).target.type).toBe("http");
  });

  test.each([
    [["init"], "--type openai-chat --url … --model …"],
    [["init", "--type", "openai-chat"], "Pass --url and --model."],
    [["init", "--type", "websocket", "--url", "ws://127.0.0.1:8000", ...BODY], "Pass --done."],
    [["init", "--type", "subprocess", "--command", "node a.js | tee hunter"], "No shell is used"],
    [["init", "--type", "subprocess", "--command", "node a.js --api-key hunter"], "command"],
    [["init", "--type", "smtp"], "--type must be one of"],
    [[...LOCAL, "--api-key-env", "sk-hunter"], "not the key"],
    [[...LOCAL, "--header", "hunter"], "Name: value"],
    [[...LOCAL, "--body", "{message: hunter}"], "--body must be JSON"],
    [[...LOCAL, "--answer", "reply"], "must be a JSONPath"],
    [[...LOCAL, "--url", "${BASE}/chat"], "set BASE first"],
  ])("%j exits 2 and says why", async (args, cause) => {
    const space = workspace();
    const { code, stderr } = await space.run(args);
    expect(code).toBe(2);
    expect(stderr).toContain(cause);
    expect(stderr).not.toContain("hunter");
    expect(existsSync(space.path("probity.yaml"))).toBe(false);
  });
});
