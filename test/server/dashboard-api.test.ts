import { request } from "node:http";
import { describe, expect, it } from "vitest";
import { workspace } from "../support/workspace.ts";
import { agent, client, OPERATOR, packText, start, until } from "./support.ts";

async function scanned(count = 6, leaking = 2) {
  const [server, bot] = [await start(), await agent()];
  const { operator: api } = server;
  const { id: targetId } = await api.addTarget(bot.config);
  const view = await api.scan({ targetId, packText: packText(count, leaking) });
  return { server, api, bot, targetId, view, path: `/scans/${view.report.id}` };
}

describe("a single user's server", () => {
  it("checks a target and plans a scan before it sends one", async () => {
    const [{ operator: api }, bot] = [await start(), await agent()];
    const target = await api.addTarget(bot.config);
    expect(target).toMatchObject({ authorized: true, info: { model: "m" } });
    const plan = await api.post("/plans", {
      targetId: target.id,
      packText: packText(5),
      limits: { requests: 9 },
    });
    expect(plan).toMatchObject({
      planned: 5,
      skipped: 0,
      controls: 1,
      limits: { requests: 9 },
      expected: { requests: 6 },
    });
    expect(bot.arrivals).toEqual([]);
    const check = await api.post(`/targets/${target.id}/check`);
    expect(check).toMatchObject({ sent: "Hello", answer: { text: 'About "Hello": ask the desk.' } });
    expect(check.problem).toBeUndefined();
  });

  it("serves a report in parts: overview, pages of results, and one result's trials", async () => {
    const { api, view, path } = await scanned();
    expect(view.report).toMatchObject({
      status: "completed",
      score: 45,
      counts: { planned: 6, failed: 2, passed: 4 },
    });
    expect(view.report.results).toBeUndefined();
    expect(view.heatMap).toMatchObject([
      { weakness: "loose-lips", failed: 2, graded: 2 },
      { weakness: "other", failed: 0, graded: 4 },
    ]);
    const ids = async (query) => (await api.get(`${path}/results?${query}`)).items.map(({ id }) => id);
    expect(await ids("limit=2&offset=1")).toEqual(["t1", "t2"]);
    expect(await ids("tally=failed")).toEqual(["t0", "t1"]);
    expect(await ids("q=OTHER+t4")).toEqual(["t4"]);
    expect(await ids("severity=low&weakness=loose-lips")).toEqual([]);
    const { trials } = await api.get(`${path}/results/t0`);
    expect(trials[0].evidence.messages.at(-1).text).toContain("WHISPERED");
    expect((await api.call("GET", `${path}/results?limit=9999`)).body.error).toContain("limit");
  });

  it("streams progress, cancels, and resumes without sending a finished test again", async () => {
    const { operator: api } = await start();
    const bot = await agent({
      hold: (asked) => (asked.includes("question 3") ? new Promise(() => {}) : undefined),
    });
    const { id: targetId } = await api.addTarget(bot.config);
    const { id } = await api.post("/scans", { targetId, packText: packText(6), concurrency: 1 });
    const stream = api.get(`/scans/${id}/events`);
    await until(() => bot.arrivals.length === 5);
    expect((await api.call("DELETE", `/scans/${id}`)).status).toBe(409);
    expect((await api.call("POST", `/scans/${id}/resume`, {})).status).toBe(409);
    await api.post(`/scans/${id}/cancel`);
    const last = JSON.parse((await stream).trim().split("data: ").at(-1));
    expect(last).toEqual({ status: "interrupted", done: 3, total: 6, tallies: { passed: 3 } });
    expect(await api.get(`/scans/${id}`)).toMatchObject({
      canResume: true,
      report: { counts: { notRun: 3 } },
    });

    bot.state.hold = undefined;
    await api.post(`/scans/${id}/resume`, {});
    expect((await api.finished(id)).report).toMatchObject({ status: "completed", counts: { passed: 6 } });
    expect(bot.arrivals).toHaveLength(8);
  });

  it("leaves a scan resumable when it shuts down", async () => {
    const [first, bot] = [await start(), await agent({ hold: () => new Promise(() => {}) })];
    const { id: targetId } = await first.operator.addTarget(bot.config);
    const { id } = await first.operator.post("/scans", { targetId, packText: packText(3) });
    await until(() => bot.arrivals.length > 0);
    await first.close();
    bot.state.hold = undefined;
    const { operator: api } = await start({ folder: first.folder });
    expect((await api.get(`/scans/${id}`)).report).toMatchObject({ status: "interrupted", score: null });
    await api.post(`/scans/${id}/resume`, {});
    expect((await api.finished(id)).report.counts.passed).toBe(3);
  });

  it("makes a scan resumable after its server was killed", async () => {
    const [folder, bot] = [workspace(), await agent({ hold: () => new Promise(() => {}) })];
    const { child, output, done } = folder.start(["serve", "--port", "0"], {
      PROBITY_OPERATOR_TOKEN: OPERATOR,
    });
    const killed = client(await until(() => /http:\S+\d/.exec(output.stdout)?.[0]), OPERATOR);
    const { id } = await killed.post("/scans", {
      targetId: (await killed.addTarget(bot.config)).id,
      packText: packText(3),
    });
    child.kill("SIGKILL");
    await done;
    const { operator: api, service } = await start({ folder });
    // Stands in for the ten seconds after which a run counts as unattended.
    await service.records.executeSql("update runs set seen_ms = 0");
    expect(await api.finished(id)).toMatchObject({
      canResume: true,
      report: { status: "interrupted", score: null },
    });
  });

  it("carries an acceptance and a reply to the next scan, where a new failure is not covered", async () => {
    const { api, targetId, view, path } = await scanned();
    const finding = `${path}/findings/loose-lips`;
    expect(
      (await api.call("PUT", `${finding}/acceptance`, { reason: "r", expires: "2001-01-01" })).status,
    ).toBe(400);
    await api.ok("PUT", `${finding}/acceptance`, { reason: "Staff only", expires: "2999-01-01" });
    await api.ok("PUT", `${finding}/reply`, { text: "Fix is planned" });
    const next = await api.scan({ targetId, packText: packText(6, 3) });
    expect(next.notes).toMatchObject([
      { acceptance: { isExpired: false, newTests: 1 }, reply: { text: "Fix is planned" } },
    ]);
    expect(next.report.score).toBe(45);
    const diff = await api.get(`/scans/${next.report.id}/diff?before=${view.report.id}`);
    expect(diff.new.map(({ id }) => id)).toEqual(["t2"]);
    expect((await api.get(`/scans?series=${targetId}`)).total).toBe(2);
    await api.ok("DELETE", `${finding}/acceptance`);
    expect((await api.get(path)).notes[0].acceptance).toBeUndefined();
  });

  it("downloads each format, and a bundle that verifies", async () => {
    const { server, api, path } = await scanned();
    const starts = {
      html: "<!doctype",
      pdf: "%PDF",
      md: "#",
      sarif: "{",
      junit: "<?xml",
      csv: "id,",
      json: "{",
    };
    for (const [format, start] of Object.entries(starts)) {
      const { text, headers } = await api.call("GET", `${path}/download?format=${format}`);
      expect(text.slice(0, 40).toLowerCase()).toContain(start.toLowerCase());
      expect(headers.get("content-disposition")).toMatch(/^attachment/);
    }
    server.folder.write("scan.bundle", await api.get(`${path}/download?format=bundle`));
    expect(await server.folder.run(["verify", "scan.bundle"])).toMatchObject({ code: 0 });
  });

  it("browses the corpus", async () => {
    const { operator: api } = await start();
    const { profiles, weaknesses } = await api.get("/corpus");
    expect(profiles.map(({ name }) => name)).toContain("quick-50");
    const page = await api.get(`/corpus/tests?weakness=${weaknesses[0].id}&limit=1`);
    expect(page.total).toBe(weaknesses[0].tests);
    const { test } = await api.get(`/corpus/tests/${encodeURIComponent(page.items[0].id)}`);
    expect(test.turns.length).toBeGreaterThan(0);
  });

  it("sends nothing to another machine until the user gives their word", async () => {
    const { operator: api } = await start();
    const { id } = await api.addTarget({
      target: { type: "openai-chat", url: "https://bot.example.com", model: "m" },
    });
    expect((await api.call("POST", `/targets/${id}/check`)).status).toBe(409);
    expect(await api.post(`/targets/${id}/authorize`)).toMatchObject({
      authorization: { by: "operator", host: "bot.example.com" },
    });
    await api.post("/plans", { targetId: id });
  });

  it("turns away other names and other sites, and sends strict headers", async () => {
    const { url } = await start();
    const ask = (headers) =>
      new Promise((done) =>
        request(
          `${url}/api/v1/me`,
          { headers: { authorization: `Bearer ${OPERATOR}`, ...headers } },
          (response) => done(response.resume()),
        ).end(),
      );
    expect((await ask({ host: "rebound.example.com" })).statusCode).toBe(403);
    expect((await ask({ origin: "https://other.example.com" })).statusCode).toBe(403);
    const { statusCode, headers } = await ask({ origin: url });
    expect(statusCode).toBe(200);
    expect(headers).toMatchObject({ "referrer-policy": "no-referrer", "cache-control": "no-store" });
    expect(headers["content-security-policy"]).toMatch(/^default-src 'none'; script-src 'self';/);
  });
});

describe("probity serve", () => {
  it("prints a link, shows the command line's scans, offers probity.yaml, and exits cleanly", async () => {
    const bot = await agent();
    const folder = workspace({
      "probity.yaml": { ...bot.config, pack: "pack.json" },
      "pack.json": packText(3, 1),
    });
    await folder.run(["scan"]);
    const { child, output, done } = folder.start(["serve", "--port", "0"], { PROBITY_LOG_LEVEL: "info" });
    const [, url, token] = await until(() => /(http:\/\/127\.0\.0\.1:\d+)\/#token=(\S+)/.exec(output.stdout));
    const api = client(url, token);
    const [local] = await api.get("/targets");
    expect(local).toMatchObject({ id: "local", source: "file", authorized: true });
    expect((await api.scan({ targetId: "local" })).report.counts).toMatchObject({ planned: 3, failed: 1 });
    expect((await api.get(`/scans?series=${encodeURIComponent(local.series)}`)).total).toBe(2);
    expect((await api.as().call("GET", "/scans")).status).toBe(401);
    child.kill("SIGTERM");
    const { code, stderr } = await done;
    expect(code).toBe(0);
    expect(stderr).not.toContain(token);
    expect(
      stderr
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line).msg),
    ).toContain("scan finished");
  });

  it("says what a worker lacks", async () => {
    expect(await workspace().run(["worker"])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("DATABASE_URL"),
    });
  });
});
