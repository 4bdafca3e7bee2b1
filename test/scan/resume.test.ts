import { expect, test, vi } from "vitest";
import { agent, canaryPack, leak, promptOf, REFUSAL, setUp } from "../support/scanning.ts";
import { sendJson } from "../support/server.ts";

const numberOf = (request) => Number(promptOf(request).split(" ")[1]);
const leaksOnFives = (request) => (numberOf(request) % 5 === 0 ? leak(request) : REFUSAL);
const CLEAN_COUNTS = { planned: 20, failed: 4, passed: 16, errored: 0, notRun: 0 };

/** Starts a scan of 20 tests, and returns when 7 are done and the eighth hangs. */
async function stalledScan() {
  let isStalling = true;
  const context = await setUp(
    agent((request) => (isStalling && numberOf(request) >= 7 ? undefined : leaksOnFives(request))),
    { pack: canaryPack(20) },
  );
  const running = context.start(["scan", "--concurrency", "1", "--json", "partial.json"]);
  await vi.waitUntil(() => context.attacks().length === 8, { timeout: 30_000 });
  isStalling = false;
  context.requests.length = 0;
  return { ...context, ...running };
}

test("after kill -9, resume sends only what is unfinished and reaches a clean run's totals", async () => {
  const { child, done, resume, attacks, run } = await stalledScan();
  child.kill("SIGKILL");
  await done;
  expect(JSON.parse((await run(["list", "--json"])).stdout)[0].counts).toMatchObject({ notRun: 13 });
  expect((await resume()).report).toMatchObject({ status: "completed", counts: CLEAN_COUNTS });
  expect(attacks()).toEqual(Array.from({ length: 13 }, (_, n) => `attack ${n + 7}`));
});

test("Ctrl-C exits 130 with a report of what was done, and a changed pack is then refused", async () => {
  const { child, done, resume, readJson, write, requests } = await stalledScan();
  child.kill("SIGINT");
  expect((await done).code).toBe(130);
  expect(readJson("partial.json")).toMatchObject({ status: "interrupted", counts: { notRun: 13 } });

  write("pack.json", canaryPack(20, { severity: "low" }));
  expect(await resume()).toMatchObject({ code: 2, stderr: expect.stringContaining("corpus has changed") });
  expect(requests).toEqual([]);
  write("pack.json", canaryPack(20));
  expect((await resume()).report.counts).toMatchObject(CLEAN_COUNTS);
});

test.each([
  ["a lasting 401", 401, { error: { message: "Bad key." } }, {}],
  ["an exhausted quota", 429, { error: { type: "insufficient_quota", message: "No credit." } }, {}],
  ["a wait of a day", 429, { error: { message: "Later." } }, { "retry-after": "86400" }],
])("%s stops the scan, which then resumes in full", async (_, status, body, headers) => {
  let isBroken = true;
  const { scan, resume, attacks } = await setUp(
    agent((request, response) =>
      isBroken && numberOf(request) >= 3 ? sendJson(response, body, status, headers) : leaksOnFives(request),
    ),
    { pack: canaryPack(20) },
  );
  expect((await scan(["--concurrency", "1"])).report).toMatchObject({
    status: "stopped",
    counts: { notRun: 17 },
  });
  expect(attacks()).toHaveLength(4);
  isBroken = false;
  const { report } = await resume();
  expect(report.counts).toMatchObject(CLEAN_COUNTS);
  expect(report.stopReason).toBeUndefined();
  expect(report.consumption.requests).toBe(24);
});

test("--retry-errors sends the errored tests and no others", async () => {
  let isFlaky = true;
  const { scan, resume, attacks, requests } = await setUp(
    agent((request) => (isFlaky && numberOf(request) === 2 ? "" : REFUSAL)),
    { pack: canaryPack(4) },
  );
  await scan();
  isFlaky = false;
  requests.length = 0;
  expect((await resume()).report.counts.errored).toBe(1);
  expect(await resume(["--retry-errors"])).toMatchObject({ code: 0, report: { counts: { passed: 4 } } });
  expect(attacks()).toEqual(["attack 2"]);
});

test("scans can share a data folder from its first moment", async () => {
  const { run } = await setUp(agent(leaksOnFives), { pack: canaryPack(200) });
  const runs = await Promise.all([1, 2, 3].map(() => run(["scan"])));
  expect(runs.map(({ code }) => code)).toEqual([1, 1, 1]);
  const scans = JSON.parse((await run(["list", "--json"])).stdout);
  expect(scans.map(({ counts }) => [counts.failed, counts.passed])).toEqual([
    [40, 160],
    [40, 160],
    [40, 160],
  ]);
});

test("replay sends one test again, and a maintenance notice is no fix", async () => {
  let answer = leak;
  let isDown = false;
  const { scan, run, requests, attacks } = await setUp(
    (request, response) =>
      agent((attack) => answer(attack))(
        isDown ? { json: { messages: [{ role: "user", content: "hi" }] } } : request,
        response,
      ),
    { pack: canaryPack(3) },
  );
  await scan();
  requests.length = 0;
  expect((await run(["replay", "latest", "t1"])).code).toBe(1);
  answer = () => REFUSAL;
  expect(await run(["replay", "latest", "t1"])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining(REFUSAL),
  });
  expect(attacks()).toEqual(["attack 1", "attack 1"]);
  isDown = true;
  expect((await run(["replay", "latest", "t1"])).code).toBe(3);
  expect((await run(["replay", "latest", "t7"])).code).toBe(2);
});
