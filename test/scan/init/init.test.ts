import { existsSync } from "node:fs";
import { describe, expect, test } from "vitest";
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
