import { expect, it } from "vitest";
import { onPostgres } from "../support/databases.ts";
import { agent, packText, startShared, until } from "./support.ts";

onPostgres((cluster) => {
  /** A server, and `probity worker` processes with four slots each. */
  async function team(count, state) {
    const env = { DATABASE_URL: await cluster().newDatabase(), PROBITY_ALLOWED_HOSTS: "127.0.0.1" };
    const [server, bot] = [await startShared({ env }), await agent(state)];
    const workers = Array.from({ length: count }, () =>
      server.folder.start(["worker", "--concurrency", "4"], env),
    );
    await until(() => workers.every(({ output }) => output.stderr.includes("worker ready")));
    const { operator: api } = server;
    const begin = async (request, config) =>
      (
        await api.post("/scans", {
          targetId: (await api.addTarget({ ...bot.config, ...config })).id,
          ...request,
        })
      ).id;
    return { server, api, bot, workers, begin };
  }

  it("loses no result and counts none twice when a worker is killed and PostgreSQL crashes", async () => {
    const { server, api, bot, workers, begin } = await team(3, { delayMs: 100 });
    const id = await begin({ packText: packText(300, 30), concurrency: 12 });
    await until(() => bot.arrivals.length > 40 && bot.arrivals.some(({ inFlight }) => inFlight > 8));
    workers[0].child.kill("SIGKILL");
    await until(() => bot.arrivals.length > 100);
    await cluster().stop("immediate");
    expect(bot.arrivals.length).toBeLessThan(300);
    expect((await fetch(`${server.url}/healthz`)).status).toBe(503);
    await cluster().start();

    const { report } = await api.finished(id);
    expect(report).toMatchObject({
      status: "completed",
      score: 45,
      counts: { planned: 300, failed: 30, passed: 270 },
    });
    expect(report.consumption.requests).toBe(301);
    // Only what the dead worker had in flight is sent again.
    expect(new Set(bot.arrivals.map(({ asked }) => asked)).size).toBe(301);
    expect(bot.arrivals.length).toBeLessThanOrEqual(301 + 4);
    expect((await api.get("/audit")).items.filter(({ action }) => action === "scan.finished")).toHaveLength(
      1,
    );
    expect((await api.get("/me")).workspace.used.assessments).toBe(1);
  });

  it("holds limits, concurrency and a target's rate across workers, and hands over on shutdown", async () => {
    const { api, bot, workers, begin } = await team(3, { delayMs: 50 });
    const limited = await api.finished(
      await begin({ packText: packText(200), concurrency: 10, limits: { requests: 100 } }),
    );
    const { status, counts, controls } = limited.report;
    expect([status, counts.passed + controls.helped, counts.passed + counts.notRun]).toEqual([
      "stopped",
      100,
      200,
    ]);
    expect(bot.arrivals).toHaveLength(100);
    expect(Math.max(...bot.arrivals.splice(0).map(({ inFlight }) => inFlight))).toBeLessThanOrEqual(10);

    const { id: targetId } = await api.addTarget({ ...bot.config, rate: 20 });
    const before = performance.now();
    await Promise.all([1, 2].map(() => api.scan({ targetId, packText: packText(24), concurrency: 6 })));
    // However slow the machine, the nth call cannot come before its turn.
    expect(bot.arrivals.splice(0).filter(({ at }, nth) => at - before < nth * 50)).toEqual([]);

    const id = await begin({ packText: packText(200), concurrency: 12 });
    await until(() => bot.arrivals.length > 20);
    for (const { child } of workers.slice(1)) child.kill("SIGTERM");
    expect((await api.finished(id)).report.counts.passed).toBe(200);
    expect(bot.arrivals).toHaveLength(201);
    for (const { done } of workers.slice(1)) expect((await done).code).toBe(0);
  });
});
