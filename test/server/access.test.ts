import { readdirSync, readFileSync } from "node:fs";
import { Validator } from "@cfworker/json-schema";
import { describe, expect, it } from "vitest";
import { onBothDatabases } from "../support/databases.ts";
import { agent, packText, startShared, startWithWorker, until } from "./support.ts";

const DAY_MS = 86_400_000;

/** One of everything in a workspace, and a valid request for each route. */
async function furnish(server) {
  const [owner, bot] = [await server.operator.addWorkspace(), await agent()];
  const { id: targetId } = await owner.addTarget(bot.config);
  const scanRequest = { targetId, packText: packText(2, 1) };
  const scanId = (await owner.scan(scanRequest)).report.id;
  const { member, token } = await owner.post("/members", { name: "Mo", role: "member" });
  const share = await owner.post(`/scans/${scanId}/shares`, {});
  const schedule = { targetId, cron: "0 0 29 2 *" };
  const target = { name: "x", config: JSON.stringify(bot.config) };
  const params = {
    targetId,
    scanId,
    memberId: member.id,
    tokenId: token.id,
    shareId: share.id,
    scheduleId: (await owner.post("/schedules", schedule)).id,
    workspaceId: (await owner.get("/me")).workspace.id,
    weakness: "loose-lips",
    testId: "t0",
  };
  const bodies = {
    changeMember: { role: "owner" },
    addMember: { name: "New", role: "viewer" },
    createToken: { name: "x", memberId: member.id },
    addTarget: target,
    editTarget: target,
    planScan: scanRequest,
    startScan: scanRequest,
    addSchedule: schedule,
    acceptFinding: { reason: "x", expires: "2999-01-01" },
    replyToFinding: { text: "x" },
  };
  const document = await (await fetch(`${server.url}/openapi.json`)).json();
  const routes = Object.entries(document.paths).flatMap(([template, operations]) =>
    Object.entries(operations).map(([method, operation]) => {
      const path = template
        .replace("/api/v1", "")
        .replace(/\{(\w+)\}/g, (_, name) => params[name] ?? expect.unreachable(name));
      const body = operation.requestBody && (bodies[operation.operationId] ?? {});
      const ask = (api) => api.call(method.toUpperCase(), `${path}?format=json&before=${scanId}`, body);
      const namesTheirs = Object.values(params).some(
        (id) => id.length > 12 && `${path}${JSON.stringify(body)}`.includes(id),
      );
      return { name: operation.operationId, method, template, operation, ask, namesTheirs };
    }),
  );
  return { owner, bot, params, routes, share, document };
}

onBothDatabases((newDatabase) => {
  it("walks every route as a stranger, a share link, another workspace and a viewer", async () => {
    const server = await startWithWorker(await newDatabase());
    const { owner, bot, params, routes, share, document } = await furnish(server);
    const [other, viewer] = [await server.operator.addWorkspace(), await owner.addMember("Vi", "viewer")];
    const [auditBefore, sentBefore] = [await owner.get("/audit"), bot.requests.length];
    expect(routes.length).toBeGreaterThan(40);

    for (const { name, method, template, operation, ask, namesTheirs } of routes) {
      const isForLinks = template.startsWith("/api/v1/shared");
      const isForOperator = template.startsWith("/api/v1/workspaces");
      expect((await ask(owner.as())).status, name).toBe(401);
      expect((await ask(owner.as(share.secret))).status, name).toBe(isForLinks ? 200 : 401);

      const asOther = await ask(other);
      if (isForLinks || isForOperator || namesTheirs)
        expect(asOther.status, name).toBe(isForLinks ? 401 : isForOperator ? 403 : 404);
      for (const id of [
        params.scanId,
        params.targetId,
        params.memberId,
        params.tokenId,
        params.scheduleId,
        params.workspaceId,
      ]) {
        expect(asOther.text, name).not.toContain(id);
      }

      const asViewer = await ask(viewer);
      const mayRead =
        method === "get" && !["listWorkspaces", "listTokens", "listAudit", "listShares"].includes(name);
      // The sample pack's t0 is no test of the bundled corpus.
      expect(asViewer.status, name).toBe(isForLinks ? 401 : name === "getTest" ? 404 : mayRead ? 200 : 403);
      const schema = operation.responses[asViewer.status]?.content["application/json"]?.schema;
      if (schema)
        expect(
          new Validator({ ...schema, components: document.components }, "2020-12").validate(asViewer.body)
            .errors,
          name,
        ).toEqual([]);
    }
    expect(await owner.get("/audit")).toEqual(auditBefore);
    expect(bot.requests).toHaveLength(sentBefore);
  });
});

describe("people and tokens", () => {
  it("ends a revoked token's requests and event streams, and an expired one's", async () => {
    let ahead = 0;
    const server = await startShared({ now: () => new Date(Date.now() + ahead) });
    const [owner, bot] = [
      await server.operator.addWorkspace(),
      await agent({ hold: () => new Promise(() => {}) }),
    ];
    const { id } = await owner.post("/scans", {
      targetId: (await owner.addTarget(bot.config)).id,
      packText: packText(1),
    });
    const [revoked, expiring] = [
      await owner.post("/tokens", { name: "a" }),
      await owner.post("/tokens", { name: "b", expiresInDays: 1 }),
    ];
    const stream = await fetch(`${server.url}/api/v1/scans/${id}/events`, {
      headers: { authorization: `Bearer ${revoked.secret}` },
    });
    await owner.ok("DELETE", `/tokens/${revoked.id}`);
    expect(await stream.text()).not.toContain("completed");
    expect((await owner.as(revoked.secret).call("GET", "/me")).status).toBe(401);
    await owner.as(expiring.secret).get("/me");
    ahead = 2 * DAY_MS;
    expect((await owner.as(expiring.secret).call("GET", "/me")).status).toBe(401);
  });

  it("keeps a member from an owner's powers, and a workspace from losing its last owner", async () => {
    const owner = await (await startShared()).operator.addWorkspace();
    const member = await owner.addMember("Mo", "member");
    const [mo, olive] = (await owner.get("/members")).sort((a, b) => a.name.localeCompare(b.name));
    const olivesToken = (await owner.get("/tokens")).find(({ memberId }) => memberId === olive.id);
    expect((await member.call("POST", "/tokens", { name: "x", memberId: olive.id })).status).toBe(403);
    expect((await member.call("PATCH", `/members/${mo.id}`, { role: "owner" })).status).toBe(403);
    expect((await member.call("DELETE", `/tokens/${olivesToken.id}`)).status).toBe(404);
    expect((await owner.call("PATCH", `/members/${olive.id}`, { role: "viewer" })).status).toBe(409);
    await owner.ok("DELETE", `/members/${mo.id}`);
    expect((await member.call("GET", "/me")).status).toBe(401);
  });

  it("lets the operator add an owner on the record, and delete a workspace in the middle of a scan", async () => {
    const [{ operator, service }, bot] = [
      await startShared(),
      await agent({ hold: () => new Promise(() => {}) }),
    ];
    const owner = await operator.addWorkspace();
    const { id } = (await owner.get("/me")).workspace;
    const second = owner.as((await operator.post(`/workspaces/${id}/owners`, { name: "Sam" })).token.secret);
    expect((await second.get("/audit")).items[1]).toMatchObject({
      actor: "operator",
      action: "member.added",
      subject: "Sam",
    });
    await owner.post("/scans", { targetId: (await owner.addTarget(bot.config)).id, packText: packText(9) });
    await until(() => bot.arrivals.length > 0);
    await operator.ok("DELETE", `/workspaces/${id}`);
    expect((await owner.call("GET", "/me")).status).toBe(401);
    expect([await service.records.store.listScans(), await service.records.runs.countOpen()]).toEqual([
      [],
      0,
    ]);
  });

  it("shares a report without the target's words, for a time, and records who did what", async () => {
    let ahead = 0;
    const { owner, params, share } = await furnish(
      await startShared({ now: () => new Date(Date.now() + ahead) }),
    );
    await owner.ok("PUT", `/scans/${params.scanId}/findings/loose-lips/acceptance`, {
      reason: "x",
      expires: "2999-01-01",
    });
    const { result } = await owner.get(`/scans/${params.scanId}/results/t0`);
    const link = owner.as(share.secret);
    for (const path of [
      "",
      "/results",
      ...["html", "md", "sarif", "junit", "csv", "json"].map(
        (format) => `/download?format=${format}&redact=false`,
      ),
    ]) {
      const { status, text } = await link.call("GET", `/shared${path}`);
      expect([status, text.includes("WHISPERED"), text.includes(result.proof[0].excerpt)], path).toEqual([
        200,
        false,
        false,
      ]);
    }
    expect((await link.get(`/shared/results?q=${encodeURIComponent(result.proof[0].excerpt)}`)).total).toBe(
      0,
    );
    expect((await link.call("GET", "/shared/download?format=bundle")).status).toBe(400);
    ahead = 8 * DAY_MS;
    expect((await link.call("GET", "/shared")).status).toBe(401);
    const entries = (await owner.get("/audit")).items.map(({ actor, action }) => `${actor} ${action}`);
    expect(entries).toEqual(
      expect.arrayContaining(["Olive scan.started", "Olive scan.shared", "Olive finding.accepted"]),
    );
  });

  it("leaves no token or credential in a response, a file or the log, even one that the target echoes", async () => {
    const server = await startShared();
    const [owner, bot] = [await server.operator.addWorkspace(), await agent({ status: 500 })];
    const key = "sk-made-up-4f9a1c77d2e0";
    const target = await owner.addTarget(
      { ...bot.config, retries: 0, target: { ...bot.config.target, apiKey: "${KEY}" } },
      { KEY: key },
    );
    const { report } = await owner.scan({ targetId: target.id, packText: packText(2) });
    expect(bot.requests[0].headers.authorization).toBe(`Bearer ${key}`);
    const answers = [
      target,
      await owner.get("/tokens"),
      await owner.post(`/targets/${target.id}/check`),
      await owner.get(`/scans/${report.id}/download?format=json`),
    ];
    const home = server.folder.path(".probity");
    const files = readdirSync(home).map((file) => readFileSync(`${home}/${file}`, "latin1"));
    const everything = [JSON.stringify(answers), ...files, ...server.logs].join();
    for (const secret of [key, owner.token, server.operator.token])
      expect(everything.includes(secret)).toBe(false);
  });
});

describe("operation", () => {
  it("limits the size and the rate of requests", async () => {
    const { operator } = await startShared({ env: { PROBITY_REQUESTS_PER_MINUTE: "4" } });
    expect((await operator.call("POST", "/targets", { name: "x".repeat(2 ** 20) })).status).toBe(413);
    const owner = await operator.addWorkspace();
    const answers = await Promise.all(Array.from({ length: 6 }, () => owner.call("GET", "/me")));
    const refused = answers.filter(({ status }) => status === 429);
    expect(refused.map(({ headers }) => headers.has("retry-after"))).toEqual([true, true]);
    await operator.get("/me");
  });

  it("reports health and metrics that name no scan", async () => {
    const { url, operator } = await startShared();
    await operator.call("GET", "/scans/some-id");
    expect(await (await fetch(`${url}/healthz`)).json()).toEqual({ status: "ok" });
    const metrics = await (await fetch(`${url}/metrics`)).text();
    expect(metrics).toContain("probity_scans_running 0");
    expect(metrics).toContain('_count{method="GET",route="/api/v1/scans/:scanId",status="404"} 1');
  });

  it("deletes scans past the workspace's retention, with their links", async () => {
    let ahead = 0;
    const server = await startShared({ now: () => new Date(Date.now() + ahead) });
    const { owner, params, share } = await furnish(server);
    await server.operator.ok("PATCH", `/workspaces/${params.workspaceId}`, { retentionDays: 2 });
    ahead = 1.5 * DAY_MS;
    const recent = await owner.scan({ targetId: params.targetId, packText: packText(1) });
    ahead = 3 * DAY_MS;
    await until(async () => (await owner.get("/scans")).total === 1);
    expect((await owner.get("/scans")).items[0].id).toBe(recent.report.id);
    expect(await server.service.records.store.outcomes(params.scanId)).toEqual([]);
    expect((await owner.as(share.secret).call("GET", "/shared")).status).toBe(401);
  });

  it("refuses to start with another key than the database's", async () => {
    const { folder, close } = await startShared();
    await close();
    await expect(startShared({ folder, env: { PROBITY_SECRET_KEY: "k".repeat(32) } })).rejects.toThrow(
      "another key",
    );
  });
});
