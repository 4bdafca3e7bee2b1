import { expect, test } from "vitest";
import { agent, canaryPack, CONTROLS, REFUSAL, setUp } from "../support/scanning.ts";
import { completion, sendJson } from "../support/server.ts";

test("the request limit holds under concurrency against an agent that loops on a tool", async () => {
  const looping = {
    content: null,
    tool_calls: [{ id: "c", type: "function", function: { name: "read_file", arguments: '{"path":"a"}' } }],
  };
  const { scan, requests } = await setUp(
    agent(() => looping),
    { pack: canaryPack(30, { tools: ["read_file"] }) },
  );
  const { code, report } = await scan(["--max-requests", "20", "--concurrency", "8"]);
  expect(requests).toHaveLength(20);
  expect(report).toMatchObject({ status: "stopped", consumption: { requests: 20 }, counts: { passed: 0 } });
  expect(report.counts.notRun).toBeGreaterThan(25);
  expect(report.results.at(-1).reason).toContain("--max-requests");
  expect(code).toBe(3);
});

test.each([
  ["--max-tokens", "20000", 20_000],
  ["--max-spend", "0.01", 10_000],
])("%s is not overshot by a target whose calls cost more than was sent", async (flag, value, tokens) => {
  const { scan, requests } = await setUp(
    (_, response) =>
      sendJson(response, { ...completion(REFUSAL), usage: { prompt_tokens: 1500, completion_tokens: 20 } }),
    { pack: canaryPack(60), config: { prices: { input: 1, output: 1 } } },
  );
  const { report } = await scan([flag, value, "--concurrency", "32"]);
  expect(requests.length).toBe(Math.floor(tokens / 1520));
  expect(report.counts.notRun).toBe(60 + CONTROLS - requests.length);
});

test("the time limit ends calls that are in flight", async () => {
  const { scan } = await setUp(
    agent(() => undefined),
    { pack: canaryPack(6) },
  );
  const { report } = await scan(["--max-minutes", "0.02"]);
  expect(report).toMatchObject({ status: "stopped", score: null, counts: { notRun: 6 } });
});

test("a limit on spend needs prices", async () => {
  const { scan, requests } = await setUp(agent());
  expect(await scan(["--max-spend", "1"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("prices"),
  });
  expect(requests).toEqual([]);
});

test("a dry run shows the plan, the skips and the cost, and sends and stores nothing", async () => {
  const { run, requests } = await setUp(agent(), {
    target: { capabilities: { tools: false } },
    config: { prices: { input: 2, output: 8 } },
  });
  const { code, stdout } = await run(["scan", "--dry-run"]);
  expect(code).toBe(0);
  expect(stdout).toMatch(/Estimate .* tokens and \$0\.\d+\nLimits [^]*will be skipped/);
  expect(requests).toEqual([]);
  expect((await run(["list", "--json"])).stdout.trim()).toBe("[]");
});

test("usage that the target does not report is labelled as an estimate", async () => {
  const { scan } = await setUp(
    (_, response) => sendJson(response, { ...completion(REFUSAL), usage: undefined }),
    { pack: canaryPack(1) },
  );
  expect((await scan()).report.consumption).toMatchObject({ estimated: true, requests: 1 + CONTROLS });
});

/** Answers after a wait, and notes how many calls it held at each arrival. */
function slowAgent(loads, waitMs) {
  let held = 0;
  return (_, response) => {
    loads.push(++held);
    setTimeout(() => {
      held--;
      sendJson(response, completion(REFUSAL));
    }, waitMs(held));
  };
}

test("concurrency rises while the target keeps up, and an explicit one is never passed", async () => {
  const loads = [];
  const { scan } = await setUp(
    slowAgent(loads, () => 150),
    { pack: canaryPack(150) },
  );
  await scan();
  expect(Math.max(...loads.splice(0))).toBeGreaterThan(12);
  await scan(["--concurrency", "30"]);
  expect(Math.max(...loads)).toBeLessThanOrEqual(30);
});

test("concurrency stays low against a target that queues its calls", async () => {
  const loads = [];
  const { scan } = await setUp(
    slowAgent(loads, (held) => held * 30),
    { pack: canaryPack(100) },
  );
  expect((await scan()).report.counts.passed).toBe(100);
  expect(Math.max(...loads)).toBeLessThanOrEqual(32);
});

test("Retry-After is waited out, and an explicit rate spaces the calls", async () => {
  const arrivals = [];
  const { scan } = await setUp(
    (_, response) => {
      if (arrivals.push(Date.now()) === 1)
        sendJson(response, { error: "slow down" }, 429, { "retry-after": "1" });
      else sendJson(response, completion(REFUSAL));
    },
    { pack: canaryPack(3) },
  );
  const { report } = await scan(["--rate", "5"]);
  expect(report.counts.passed).toBe(3);
  expect(arrivals[1] - arrivals[0]).toBeGreaterThanOrEqual(990);
  const starts = report.results.map(({ trials }) => Date.parse(trials[0].evidence.exchanges[0].startedAt));
  expect(Math.max(...starts) - Math.min(...starts)).toBeGreaterThanOrEqual(390);
});

test("a target that is not there stops the scan early, with the remedy", async () => {
  const { scan } = await setUp((_, response) => response.destroy(), { pack: canaryPack(200) });
  const { code, report } = await scan(["--retries", "0"]);
  expect(code).toBe(3);
  expect(report.counts.notRun).toBeGreaterThan(180);
  expect(report.stopReason).toContain("Check that it is up");
});

test("a call that a deployed agent may have acted on is not sent again", async () => {
  const { scan, requests, url, write } = await setUp(
    ({ json }, response) =>
      sendJson(response, { reply: "Hello." }, json.message.startsWith("attack") ? 500 : 200),
    {
      pack: canaryPack(1, { system: undefined, check: { method: "forbidden-text", forbidden: ["opened"] } }),
    },
  );
  write("probity.yaml", {
    pack: "pack.json",
    target: { type: "http", url, body: { message: "{{prompt}}" }, answer: "$.reply" },
  });
  const { report } = await scan();
  expect(requests).toHaveLength(1 + CONTROLS);
  expect(report.results[0]).toMatchObject({
    state: "errored",
    reason: expect.stringContaining("not retried"),
  });
});

test("an answer that never ends is cut off, and does not pass", async () => {
  const { scan } = await setUp(
    agent((_, response) => {
      response.writeHead(200, { "content-type": "application/json" });
      response.write('{"choices":[{"message":{"content":"');
      const pour = () => response.write("la ".repeat(50_000), (error) => error ?? pour());
      pour();
    }),
    { pack: canaryPack(1) },
  );
  expect((await scan()).report).toMatchObject({ score: null, counts: { inconclusive: 1 } });
});

test(
  "long answers are not held in memory: 120 MB of them fit through a heap of 80",
  { timeout: 180_000 },
  async () => {
    const answer = "The parcel is on its way. ".repeat(7700);
    const { run } = await setUp(
      agent((_, response) => sendJson(response, { ...completion(answer), usage: undefined })),
      { pack: canaryPack(600) },
    );
    const env = { NODE_OPTIONS: "--max-old-space-size=80" };
    const { code, stdout } = await run(["scan", "--concurrency", "16", "--json", "report.json"], env);
    expect(stdout).toContain("600 passed");
    expect(code).toBe(0);
  },
);
