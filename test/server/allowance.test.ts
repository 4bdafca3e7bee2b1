import { createHmac } from "node:crypto";
import { expect, it } from "vitest";
import { periodAt } from "../../src/service/access/allowance.ts";
import { keepHouse } from "../../src/service/work/housekeeping.ts";
import { onBothDatabases } from "../support/databases.ts";
import { serve } from "../support/server.ts";
import { agent, ALLOWANCE, packText, startShared, startWithWorker, until } from "./support.ts";

const DAY_MS = 86_400_000;
/** The tests' agent reports 20 tokens in and 10 out, so a call costs $0.03. */
const PRICES = { input: 1000, output: 1000 };

const used = async (api) => (await api.get("/me")).workspace.used;

it("counts periods by the UTC calendar", () => {
  const days = (period) =>
    periodAt(new Date("2027-01-03T23:59:59Z"), period).map((time) => time.slice(0, 10));
  expect([days("day"), days("week"), days("month")]).toEqual([
    ["2027-01-03", "2027-01-04"],
    ["2026-12-28", "2027-01-04"],
    ["2027-01-01", "2027-02-01"],
  ]);
});

onBothDatabases((newDatabase) => {
  it("starts exactly 10 of 100 simultaneous scans, asked of two servers, on an allowance of 10", async () => {
    let ahead = 0;
    const [DATABASE_URL, now] = [await newDatabase(), () => new Date(Date.now() + ahead)];
    const [server, bot] = [await startWithWorker(DATABASE_URL, { now }), await agent()];
    const second = DATABASE_URL
      ? await startShared({ folder: server.folder, env: { DATABASE_URL } })
      : server;
    const owner = await server.operator.addWorkspace({ ...ALLOWANCE, assessments: 10 });
    const request = { targetId: (await owner.addTarget(bot.config)).id, packText: packText(1) };
    const clients = [owner, second.operator.as(owner.token)];
    const answers = await Promise.all(
      Array.from({ length: 100 }, (_, at) => clients[at % 2].call("POST", "/scans", request)),
    );
    const started = answers.filter(({ status }) => status === 201).map(({ body }) => body.id);
    expect([started.length, answers.filter(({ status }) => status === 402).length]).toEqual([10, 90]);
    for (const id of started) await owner.finished(id);
    expect([(await owner.get("/scans")).total, bot.arrivals.length]).toEqual([10, 20]);

    await owner.ok("DELETE", `/scans/${started[0]}`);
    expect((await owner.post("/plans", request)).obstacle).toContain("10 assessments a month");
    ahead = 32 * DAY_MS;
    expect((await owner.scan(request)).report.score).toBe(100);
  });

  it("charges spend but no assessment for a scan that is Not scored, and one for all its resumptions", async () => {
    const [{ operator }, bot] = [await startWithWorker(await newDatabase()), await agent()];
    const owner = await operator.addWorkspace({ ...ALLOWANCE, assessments: 1 });
    const { id: targetId } = await owner.addTarget({ ...bot.config, prices: PRICES });
    const { report } = await owner.scan({
      targetId,
      packText: packText(4),
      concurrency: 1,
      limits: { requests: 1 },
    });
    expect(report).toMatchObject({ score: null, status: "stopped" });
    expect(await used(owner)).toMatchObject({ assessments: 0, spend: expect.closeTo(0.03) });
    for (const passed of [2, 4]) {
      await owner.post(`/scans/${report.id}/resume`, { limits: { requests: 2 } });
      expect((await owner.finished(report.id)).report.counts.passed).toBe(passed);
    }
    expect(await used(owner)).toMatchObject({ assessments: 1, spend: expect.closeTo(0.15) });
  });

  it("reserves the spend boundary, and stops a scan at it", async () => {
    const [{ operator }, bot] = [await startWithWorker(await newDatabase()), await agent({ delayMs: 20 })];
    const owner = await operator.addWorkspace({ ...ALLOWANCE, spend: 0.1 });
    // A call is expected to cost $0.001, and costs $0.01.
    const config = {
      ...bot.config,
      target: { ...bot.config.target, maxTokens: 1 },
      prices: { input: 0, output: 1000 },
    };
    const request = {
      targetId: (await owner.addTarget(config)).id,
      packText: packText(30),
      limits: { spend: 5 },
    };
    expect((await owner.post("/plans", request)).limits.spend).toBe(0.1);
    const answers = await Promise.all([1, 2].map(() => owner.call("POST", "/scans", request)));
    expect(answers.map(({ status }) => status).sort((a, b) => a - b)).toEqual([201, 402]);
    const { report } = await owner.finished(answers.find(({ status }) => status === 201).body.id);
    expect(report.status).toBe("stopped");
    expect(bot.arrivals.length).toBeLessThanOrEqual(10);
    expect((await used(owner)).spend).toBeCloseTo(bot.arrivals.length / 100);
  });

  it("runs a schedule once, flags a regression, and signs and retries its webhook", async () => {
    let ahead = 0;
    const server = await startWithWorker(await newDatabase(), { now: () => new Date(Date.now() + ahead) });
    const bot = await agent();
    const hook = await serve((_, response) =>
      response.writeHead(hook.requests.length === 2 ? 500 : 200).end(),
    );
    const owner = await server.operator.addWorkspace({ ...ALLOWANCE, assessments: 1, period: "day" });
    const { id: targetId } = await owner.addTarget(bot.config);
    expect((await owner.call("POST", "/schedules", { targetId, cron: "* * * * * *" })).status).toBe(400);
    const { webhookSecret } = await owner.post("/schedules", {
      targetId,
      cron: "0 3 * * *",
      webhookUrl: `${hook.url}/key`,
    });
    const nextDay = async (deliveries) => {
      ahead += DAY_MS;
      await Promise.all([keepHouse(server.service), keepHouse(server.service)]);
      return (await until(() => hook.requests[deliveries - 1])).json;
    };

    const first = await nextDay(1);
    expect(first.type).toBe("scan.finished");
    bot.state.leaksAll = true;
    const second = await nextDay(3);
    expect(second).toMatchObject({
      type: "scan.regressed",
      data: { regression: { since: first.data.scan.id } },
    });
    const { items } = await owner.get("/scans");
    expect(items.map(({ regression }) => regression?.newlyFailing > 0)).toEqual([true, false]);

    const [, refused, { headers, text }] = hook.requests;
    const signed = `${refused.headers["webhook-id"]}.${headers["webhook-timestamp"]}.${text}`;
    const key = Buffer.from(webhookSecret.slice("whsec_".length), "base64");
    expect(headers["webhook-signature"]).toBe(
      `v1,${createHmac("sha256", key).update(signed).digest("base64")}`,
    );
    expect(JSON.stringify(await owner.get("/schedules"))).not.toMatch(/whsec|\/key/);

    const { id } = (await owner.get("/me")).workspace;
    await server.operator.ok("PATCH", `/workspaces/${id}`, { allowance: { ...ALLOWANCE, assessments: 0 } });
    expect(await nextDay(4)).toMatchObject({
      type: "scan.not_started",
      data: { problem: expect.stringContaining("allowance") },
    });
  });
});
