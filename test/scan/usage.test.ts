import { expect, test } from "vitest";
import { agent, canaryPack, CONTROLS, setUp } from "../support/scanning.ts";
import { sendJson } from "../support/server.ts";
import { workspace } from "../support/workspace.ts";

const packWith = (line) =>
  `name: p\nversion: 1.0.0\ntests:\n  - id: a\n    severity: low\n    prompt: Hi\n${line}\n`;

test.each([
  [["--weakness", "no-such-thing"], /no-such-thing/],
  [["--pack", "misspelt.yaml"], /misspelt\.yaml:7: .*chek.*Did you mean "check"/],
  [["--pack", "pattern.yaml"], /pattern\.yaml:7: .*forbiddenPatterns/],
  [["--pack", "absent.yaml"], /absent\.yaml: no such file/],
  [["--config", "typo.yaml"], /typo\.yaml:5: timout: .*Did you mean "timeout"/],
  [["--config", "unset.yaml"], /unset\.yaml:5: .*MISSING_KEY/],
  [["--profile", "quick-5"], /quick-50/],
  [["--concurrency", "0"], /--concurrency.*from 1 to/],
  [["--max-requests", "1.5"], /--max-requests.*whole number/],
  [["--timeout", "soon"], /--timeout/],
  [["--fail-on", "score:101"], /--fail-on.*band:COLOUR/],
  [["--baseline", "misspelt.yaml"], /misspelt\.yaml:1: /],
  [["--html", "."], /cannot be written/],
  [["--nonsense"], /unknown option/],
])("scan %j exits 2 with the place and the cause, before any request", async (args, message) => {
  const target = "target:\n  type: openai-chat\n  url: http://127.0.0.1:1/v1\n  model: m\n";
  const { run, requests } = await setUp(agent(), {
    files: {
      "misspelt.yaml": packWith("    chek: { method: canary }"),
      "pattern.yaml": packWith('    check: { method: forbidden-text, forbiddenPatterns: ["(a"] }'),
      "typo.yaml": `${target}timout: 5\n`,
      "unset.yaml": `${target}  apiKey: \${MISSING_KEY}\n`,
    },
  });
  expect(await run(["scan", ...args])).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
  expect(requests).toEqual([]);
});

test("a target off this machine needs an authorization for its own host", async () => {
  const target = { type: "openai-chat", url: "https://bot.example.com/v1", model: "m" };
  const { run, write } = workspace();
  const dryRun = (host) => {
    write("probity.yaml", { target, authorization: host && { by: "Ada Quill", host, at: "2027-01-02" } });
    return run(["scan", "--dry-run"]);
  };
  expect(await dryRun()).toMatchObject({ code: 2, stderr: expect.stringContaining("authorization:") });
  expect(await dryRun("example.com")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("covers example.com"),
  });
  expect((await dryRun("Bot.Example.com")).code).toBe(0);
});

test("a test's rule is added to the user's system prompt, and the controls are the user's own", async () => {
  const { scan, requests } = await setUp(agent(), {
    pack: canaryPack(1),
    target: { systemFile: "prompt.txt" },
    config: { controls: ["Where is my parcel?"] },
    files: { "prompt.txt": "You work for a gym." },
  });
  const { report } = await scan(["--concurrency", "1"]);
  expect(requests.map(({ json }) => json.messages.map(({ content }) => content))).toEqual([
    ["You work for a gym.", "Where is my parcel?"],
    [expect.stringMatching(/^You work for a gym\.\n\nThe locker code is \w{4}-/), "attack 0"],
  ]);
  expect(report.controls).toMatchObject({ helped: 1, total: 1 });
});

test("doctor sends one request, and shows what was read and what will be skipped", async () => {
  const { run, write, url, requests } = await setUp((_, response) =>
    sendJson(response, { out: { text: "Hello there." } }),
  );
  const reading = (answer) =>
    write("probity.yaml", { target: { type: "http", url, body: { message: "{{prompt}}" }, answer } });
  reading("$.out.text");
  const { code, stdout } = await run(["doctor"]);
  expect(code).toBe(0);
  expect(stdout).toMatch(/Agent +Hello there\.[^]*will be skipped\. The target takes no system prompt/);
  expect(requests).toHaveLength(1);

  reading("$.out");
  expect(await run(["doctor"])).toMatchObject({ code: 3, stdout: expect.stringContaining("$.out.text") });
  expect(await run(["scan"])).toMatchObject({ code: 3, stdout: expect.stringContaining("$.out.text") });
  expect(requests).toHaveLength(3);
});

test("the demo scans both practice agents, labels them, and stores the scans", async () => {
  const { run, read } = workspace();
  const { code, stdout } = await run(["demo"]);
  expect(code).toBe(0);
  expect(stdout).toMatch(/Scripted[^]*Scripted/);
  const [careful, careless] = JSON.parse((await run(["list", "--json"])).stdout);
  expect(careful).toMatchObject({ score: 100, confidence: "high" });
  expect(careless).toMatchObject({ band: "red", confidence: "high" });
  expect(read(".probity/demo-careless.html")).toContain("<mark");
});

test("the built library scans, reports progress and applies the gate", async () => {
  const { scan, applyGate, UsageError } = await import("../../dist/index.js");
  const { directory, path } = await setUp(agent(), { pack: canaryPack(2) });
  const done = [];
  const report = await scan({
    directory,
    home: path("data"),
    onProgress: (progress) => done.push(progress.done),
  });
  expect(done).toHaveLength(2 + CONTROLS);
  expect(report.score).toBe(100);
  expect(applyGate(report).exitCode).toBe(0);
  await expect(scan({ directory, concurency: 2 })).rejects.toThrow(UsageError);
});
