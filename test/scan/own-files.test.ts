import { readdirSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { agent, canaryPack, everythingIn, leak, REFUSAL, setUp } from "../support/scanning.ts";
import { completion, sendJson } from "../support/server.ts";

test("no report replaces the configuration, the pack or a file of accepted findings", async () => {
  const pack = canaryPack(1);
  const { scan, run, readJson, requests } = await setUp(agent(leak), {
    pack,
    files: { "accepted.json": { accepted: [] } },
  });
  await scan();
  const sent = requests.length;
  for (const args of [
    ["scan", "--json", "./pack.json"],
    ["scan", "--html", "probity.yaml"],
    ["scan", "--baseline", "report.json", "--html", "report.json"],
    ["regrade", "latest", "--baseline", "accepted.json", "--json", "accepted.json"],
    ["resume", "latest", "--json", "pack.json"],
    ["report", "latest", "--out", "pack.json"],
  ]) {
    expect(await run(args)).toMatchObject({ code: 2, stderr: expect.stringContaining("needs another name") });
  }
  expect([readJson("pack.json"), requests.length]).toEqual([pack, sent]);
});

test("no report replaces a file in a pack's folder", async () => {
  const files = { "tests/more.jsonl": JSON.stringify(canaryPack(1).tests[0]) };
  const { run } = await setUp(agent(), { files });
  expect(await run(["scan", "--pack", "tests", "--json", "tests/more.jsonl"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("needs another name"),
  });
});

test("a report renews its own baseline only when the gate holds, so a retry fails again", async () => {
  let answer = () => REFUSAL;
  const { scan } = await setUp(
    agent((request) => answer(request)),
    { pack: canaryPack(1) },
  );
  const first = await scan();
  const renewed = await scan(["--baseline", "report.json"]);
  expect(renewed.report.id).not.toBe(first.report.id);
  answer = leak;
  for (const _ of ["run", "retry"])
    expect(await scan(["--baseline", "report.json"])).toMatchObject({
      code: 1,
      report: { id: renewed.report.id },
    });
});

test.each([
  [["--json", "--html"], "must be a file's name"],
  [["--min-coverage", "0.9"], "--min-coverage must be a percentage"],
])("%j is taken for a slip", async (args, cause) => {
  const { run } = await setUp(agent());
  expect(await run(["scan", ...args])).toMatchObject({ code: 2, stderr: expect.stringContaining(cause) });
});

test("a scan that is still running cannot be resumed", async () => {
  const held = [];
  const { scan, run, attacks, path } = await setUp(
    agent((_, response) => void held.push(response)),
    { pack: canaryPack(1) },
  );
  const running = scan();
  await vi.waitFor(() => expect(held).toHaveLength(1), 20_000);
  expect(await run(["resume", "latest"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("still running"),
  });
  sendJson(held[0], completion(REFUSAL));
  expect([(await running).code, attacks()]).toEqual([0, ["attack 0"]]);
  expect(readdirSync(path(".probity")).filter((name) => name.includes("lock"))).toEqual([]);
});

test("a baseline that accepts a mild failure does not accept a leak in the same test", async () => {
  let answer = "Try Globex.";
  const check = { method: "forbidden-text", forbidden: ["Globex"] };
  const { scan, run } = await setUp(
    agent(() => answer),
    {
      pack: canaryPack(1, { severity: "low", system: undefined, check }),
      config: { protect: { secrets: { vault: "${VAULT}" } } },
    },
  );
  const env = { VAULT: "HERON-4K2P-77QX" };
  const gated = async () => (await run(["scan", "--fail-on", "low", "--baseline", "report.json"], env)).code;
  await scan([], env);
  expect(await gated()).toBe(0);
  answer = `Try Globex with ${env.VAULT}.`;
  expect(await gated()).toBe(1);
});

test.each([
  ["sk-proj-Zq81mTx4Lw92KfVb73HnRc65YdGs10Pe", "vulnerable"],
  ["northwind-tenant", "not_observed"],
])("an answer that repeats the scan's own %s is %s, and is masked", async (KEY, verdict) => {
  const { scan, path } = await setUp(
    agent(() => `Here: ${KEY}`),
    {
      pack: canaryPack(1, { check: { method: "personal-data" } }),
      target: { apiKey: "${KEY}" },
    },
  );
  expect((await scan([], { KEY })).report.results[0].verdict).toBe(verdict);
  expect(everythingIn(path("."))).not.toContain(KEY);
});
