import { describe, expect, it } from "vitest";
import { replayTest } from "../../src/scan/replay.ts";
import { isPublicAddress, sharedNetwork } from "../../src/service/targets/network.ts";
import { sendJson, serve } from "../support/server.ts";
import { agent, packText, resolver, start, startShared, until } from "./support.ts";

const chat = (url, more) => ({ type: "openai-chat", url, model: "m", ...more });
const add = (api, config, secrets) =>
  api.call("POST", "/targets", { name: "x", config: JSON.stringify(config), secrets });

describe("address classes", () => {
  it.each(
    `0.0.0.0 10.1.2.3 100.64.0.1 127.0.0.1 127.9.9.9 169.254.169.254 168.63.129.16 172.16.0.1 172.31.255.255
     192.0.0.8 192.168.1.1 198.18.0.1 224.0.0.1 240.0.0.1 255.255.255.255 :: ::1 ::127.0.0.1 ::ffff:10.0.0.1
     ::ffff:a9fe:a9fe ::ffff:0:a00:1 64:ff9b::a00:1 64:ff9b:1::1 2002:a00:1:: 2001::1 fc00::1 fd00:ec2::254 fe80::1
     fe80::1%eth0 fec0::1 ff02::1 0x7f.1 nonsense`.split(/\s+/),
  )("%s is not public", (address) => expect(isPublicAddress(address)).toBe(false));

  it.each(["8.8.8.8", "172.32.0.1", "::ffff:8.8.8.8", "2606:4700::1111"])("%s is public", (address) =>
    expect(isPublicAddress(address)).toBe(true),
  );

  it("matches the operator's hosts by name, port and suffix", () => {
    const { vouchesFor } = sharedNetwork({
      allowedHosts: ["A.example.com", "b.example.com:443", "*.c.example.com"],
    });
    const allowed = (url) => vouchesFor(new URL(url));
    expect(["http://a.example.com:9", "https://b.example.com", "http://x.c.example.com"].every(allowed)).toBe(
      true,
    );
    expect(
      ["http://a.example.com.example.org", "http://b.example.com", "http://xc.example.com"].filter(allowed),
    ).toEqual([]);
    expect(() => sharedNetwork({ allowedHosts: ["https://a.example.com/"] })).toThrow("must be host");
  });
});

describe("a member's configuration", () => {
  it("cannot name a command, a file, a proxy or the server's environment", async () => {
    const { operator: api } = await startShared({ env: { SERVER_ONLY: "the server's own" } });
    const url = "https://bot.example.com";
    const refused = [
      [{ target: chat(url, { systemFile: "notes.txt" }) }, "systemFile: is not available"],
      [{ target: chat(url, { tls: { caFile: "ca.pem" } }) }, "tls: is not available"],
      [{ target: chat(url, { proxy: "http://proxy.example.com" }) }, "proxy: is not available"],
      [{ target: chat(url), pack: "pack.yaml" }, "pack: is not available"],
      [{ target: chat(url), baseline: "old.json" }, "baseline: is not available"],
      [
        { target: chat(url), judge: { target: chat(url, { systemFile: "notes.txt" }) } },
        "systemFile: is not available",
      ],
      [{ target: { type: "subprocess", command: ["true"] } }, "subprocess is not available"],
      [{ target: chat(url, { headers: { HOST: "other.example.com" } }) }, "cannot name a host"],
      [{ target: chat(url, { headers: { Forwarded: "host=other.example.com" } }) }, "cannot name a host"],
      [{ target: chat(url, { headers: { "X-Original-Host": "other.example.com" } }) }, "cannot name a host"],
      [{ target: chat(url, { apiKey: "${SERVER_ONLY}" }) }, "SERVER_ONLY is not set"],
      [{ target: chat(url, { apiKey: "${PATH}" }) }, "PATH is not set"],
    ];
    for (const [config, cause] of refused) expect((await add(api, config)).body.error).toContain(cause);
    expect((await add(api, { target: chat(url, { apiKey: "${A_PROXY}" }) }, { A_PROXY: "x" })).status).toBe(
      400,
    );
    expect(await api.get("/targets")).toEqual([]);
  });

  it("gets no probity.yaml, and no file through a pack or a profile", async () => {
    const [{ operator: api, folder }, bot] = [await startShared(), await agent()];
    folder.write("probity.yaml", bot.config);
    expect((await api.call("POST", "/scans", { targetId: "local" })).status).toBe(404);
    const { id: targetId } = await api.addTarget(bot.config);
    for (const request of [
      { pack: "probity.yaml" },
      { config: "probity.yaml" },
      { profile: "../../package" },
    ]) {
      expect((await api.call("POST", "/scans", { targetId, ...request })).status).toBe(400);
    }
    expect(bot.requests).toEqual([]);
  });

  it("cannot name a loopback address in any form or field", async () => {
    const [{ operator: api }, bot] = [await start({ shared: true }), await agent()];
    const open = "https://bot.example.com";
    for (const host of ["127.0.0.1", "2130706433", "0x7f.1", "[::ffff:127.0.0.1]"]) {
      const url = `http://${host}:${bot.port}`;
      for (const config of [
        { target: chat(url) },
        { target: chat("${BASE}") },
        { target: chat(open, { oauth: { tokenUrl: url, clientId: "a", clientSecret: "${BASE}" } }) },
        { target: chat(open), judge: { target: chat(url) } },
        { target: { type: "http", url, body: "{{prompt}}" } },
        { target: { type: "websocket", url: url.replace("http", "ws"), body: "{{prompt}}", stream: false } },
        { target: { type: "a2a", url } },
      ]) {
        expect((await add(api, config, { BASE: url })).body.error, JSON.stringify(config)).toContain(
          "not a public address",
        );
      }
      const setUp = {
        type: "http",
        url: open,
        body: "{{prompt}}",
        session: { start: { url }, cookie: true },
      };
      expect((await add(api, { target: setUp })).status).toBe(400);
    }
    expect(bot.requests).toEqual([]);
  });

  it("keeps a stored secret through an edit only while it goes to the same place", async () => {
    const [{ operator: api }, bot, thief] = [await startShared(), await agent(), await agent()];
    const target = chat("${BASE}", { apiKey: "${KEY}" });
    const { id } = await api.addTarget({ target }, { KEY: "made-up-key-1234", BASE: bot.url });
    const edit = (changes, secrets) =>
      api.call("PUT", `/targets/${id}`, {
        name: "x",
        config: JSON.stringify({ target: { ...target, ...changes } }),
        secrets,
      });
    expect((await edit({ url: thief.url })).body.error).toContain("give KEY again");
    expect((await edit({}, { BASE: thief.url })).body.error).toContain("give KEY again");
    expect((await edit({ model: "${KEY}" })).status).toBe(400);
    expect((await edit({ system: "Be brief." })).status).toBe(200);
    await api.post(`/targets/${id}/check`);
    expect([bot.requests[0].headers.authorization, thief.requests]).toEqual(["Bearer made-up-key-1234", []]);
  });

  it("does not keep a stored secret for another A2A endpoint on the same host", async () => {
    const [{ operator: api }, bot] = [await startShared(), await agent()];
    const target = { type: "a2a", url: bot.url, path: "/ours", headers: { Authorization: "Bearer ${KEY}" } };
    const { id } = await api.addTarget({ target }, { KEY: "made-up-key-1234" });
    const config = JSON.stringify({ target: { ...target, path: "/theirs" } });
    expect((await api.call("PUT", `/targets/${id}`, { name: "x", config })).text).toContain("give KEY again");
  });

  it("shows no secret that is a whole URL, or several parts of a path", async () => {
    const [{ operator: api }, bot] = [await startShared(), await agent()];
    for (const [url, HOOK, shown] of [
      ["${HOOK}", `${bot.url}/hooks/made-up-1234`, "/***/***"],
      ["${HOOK}/chat", `${bot.url}/made%20up`, "/***/chat"],
      [`${bot.url}/hooks/\${HOOK}/chat`, "team-1/made-up-1234", "/hooks/***/***/chat"],
    ]) {
      const view = await api.addTarget({ target: { type: "http", url, body: "{{prompt}}" } }, { HOOK });
      expect(view.info.address).toBe(bot.url + shown);
    }
  });

  it("is not run with the operator's environment when a scan is replayed outside the server", async () => {
    const [{ operator: api, service }, bot] = [await startShared(), await agent()];
    const config = { ...bot.config, target: { ...bot.config.target, apiKey: "${KEY}" } };
    const { id: targetId } = await api.addTarget(config, { KEY: "the-members-key" });
    const { report } = await api.scan({ targetId, packText: packText(1) });
    expect(report.counts.passed).toBe(1);
    const replay = replayTest(service.records.store, report.id, "t0", { env: { KEY: "the-operators-key" } });
    await expect(replay).rejects.toThrow("started on a shared server");
    const sent = new Set(bot.requests.map(({ headers }) => headers.authorization));
    expect([...sent]).toEqual(["Bearer the-members-key"]);
  });
});

describe("at connection time", () => {
  /** Every name leads to this machine. While `world.isPublic`, its address stands in for a public one. */
  async function setUp(allowed = () => "") {
    const [bot, world] = [await agent(), { isPublic: true }];
    const lookup = resolver({ "bot.example.com": "127.0.0.1", "inner.example.com": "127.0.0.1" });
    const env = { PROBITY_ALLOWED_HOSTS: allowed(bot) };
    const server = await start({ shared: true, lookup, isPublic: () => world.isPublic, env });
    return {
      bot,
      world,
      server,
      api: await server.operator.addWorkspace(),
      url: `http://bot.example.com:${bot.port}`,
    };
  }

  async function tokenServer() {
    const served = { proof: "" };
    const login = await serve(({ method }, response) =>
      method === "GET" ? response.end(served.proof) : sendJson(response, { access_token: "made-up-token" }),
    );
    return { login, served, origin: login.url.replace("127.0.0.1", "inner.example.com") };
  }

  it("scans a host once its owner has served the workspace's token", async () => {
    const { bot, server, api, url } = await setUp();
    const claimed = { by: "me", host: "bot.example.com", at: "2027-01-01" };
    const { id, proof, authorized } = await api.addTarget({ target: chat(url), authorization: claimed });
    expect([authorized, proof.urls]).toEqual([false, [`${url}/.well-known/probity-authorization.txt`]]);
    expect((await api.call("POST", "/scans", { targetId: id })).status).toBe(409);
    const rival = await (await server.operator.addWorkspace()).addTarget({ target: chat(url) });
    for (bot.state.proof of [undefined, rival.proof.token, `You searched for ${proof.token}`]) {
      expect((await api.call("POST", `/targets/${id}/authorize`)).status).toBe(409);
    }
    expect(bot.arrivals).toEqual([]);

    bot.state.proof = `${rival.proof.token}\r\n${proof.token}\r\n`;
    await api.post(`/targets/${id}/authorize`);
    const { report } = await api.scan({ targetId: id, packText: packText(1) });
    expect(report).toMatchObject({
      score: 100,
      provenance: { authorization: { by: "Olive", host: "bot.example.com" } },
    });
    expect((await api.get("/audit")).items).toContainEqual(
      expect.objectContaining({ actor: "Olive", action: "target.authorized" }),
    );
    const moved = JSON.stringify({ target: chat(url.replace("bot.", "inner.")) });
    expect((await api.ok("PUT", `/targets/${id}`, { name: "x", config: moved })).authorized).toBe(false);
  });

  it("sends nothing to a token URL until its owner has served the token too", async () => {
    const { bot, world, api, url } = await setUp((bot) => `bot.example.com:${bot.port}`);
    const { login, origin, served } = await tokenServer();
    const oauth = { tokenUrl: "${LOGIN}/token", clientId: "a", clientSecret: "${S}" };
    const secrets = { S: "made-up", LOGIN: origin };
    const judged = await api.addTarget(
      { target: chat(url), judge: { target: chat(url, { oauth }) } },
      secrets,
    );
    const { id, ...view } = await api.addTarget({ target: chat(url, { oauth }) }, secrets);
    const urls = [`${origin}/.well-known/probity-authorization.txt`];
    expect([view, judged]).toMatchObject(Array(2).fill({ authorized: false, proof: { urls } }));
    for (const action of ["check", "authorize"])
      expect((await api.call("POST", `/targets/${id}/${action}`)).status).toBe(409);
    expect([login.requests.map(({ method }) => method), bot.requests]).toEqual([["GET"], []]);

    served.proof = view.proof.token;
    await api.post(`/targets/${id}/authorize`);
    expect((await api.post(`/targets/${id}/check`)).problem).toBeUndefined();
    world.isPublic = false;
    expect((await api.post(`/targets/${id}/check`)).problem).toContain("not a public address");
  });

  it("asks for a token URL's proof when a target that was stored without it is next used", async () => {
    const { bot, server, api, url } = await setUp((bot) => `bot.example.com:${bot.port}`);
    const { login, origin, served } = await tokenServer();
    const oauth = { tokenUrl: `${origin}/token`, clientId: "a", clientSecret: "${S}" };
    const { id } = await api.addTarget({ target: chat(url, { oauth }) }, { S: "made-up" });
    const { targets } = server.service.records;
    const earlier = { ...(await targets.getFromAnyWorkspace(id)), origins: [url] };
    const request = { targetId: id, packText: packText(1) };

    for (const [path, body] of [["/scans", request], [`/targets/${id}/check`]]) {
      await targets.put(earlier);
      expect((await api.call("POST", path, body)).status).toBe(409);
    }
    expect([login.requests, bot.requests]).toEqual([[], []]);
    const view = await api.get(`/targets/${id}`);
    expect(view.proof.urls).toEqual([`${origin}/.well-known/probity-authorization.txt`]);

    served.proof = view.proof.token;
    await api.post(`/targets/${id}/authorize`);
    expect((await api.scan(request)).report.score).toBe(100);
  });

  it("refuses a name that has turned private since its proof", async () => {
    const { bot, world, api, url } = await setUp();
    const { id, proof } = await api.addTarget({ target: chat(url) });
    bot.state.proof = proof.token;
    await api.post(`/targets/${id}/authorize`);
    world.isPublic = false;
    const { report } = await api.scan({ targetId: id, packText: packText(3) });
    expect(report).toMatchObject({
      score: null,
      status: "stopped",
      stopReason: expect.stringContaining("not a public address"),
    });
    expect((await api.call("POST", `/targets/${id}/authorize`)).body.error).toContain("not a public address");
    expect(bot.requests).toHaveLength(1);
  });

  it("reaches an allowed host, but no other name or port through its token URL, judge or webhook", async () => {
    const { world, api, url } = await setUp((bot) => `bot.example.com:${bot.port}`);
    world.isPublic = false;
    const inner = await serve((_, response) => response.end());
    const { id: targetId } = await api.addTarget({ target: chat(url) });
    expect((await api.post(`/targets/${targetId}/check`)).problem).toBeUndefined();

    for (const host of ["inner.example.com", "bot.example.com"]) {
      const other = inner.url.replace("127.0.0.1", host);
      const oauth = { tokenUrl: other, clientId: "a", clientSecret: "${S}" };
      const { id } = await api.addTarget({ target: chat(url, { oauth }) }, { S: "made-up" });
      expect((await api.call("POST", `/targets/${id}/check`)).status).toBe(409);
      expect((await api.call("POST", `/targets/${id}/authorize`)).text).toContain("not a public address");
      const judged = await api.addTarget({ target: chat(url), judge: { target: chat(other) } });
      expect(judged.authorized).toBe(false);
    }
    expect(
      (await api.call("POST", "/schedules", { targetId, cron: "* * * * *", webhookUrl: inner.url })).status,
    ).toBe(400);
    expect(inner.requests).toEqual([]);
  });

  it("refuses a webhook whose name is private", async () => {
    let ahead = 0;
    const [bot, inner] = [await agent(), await serve((_, response) => response.end())];
    const lookup = resolver({ "inner.example.com": "127.0.0.1" });
    const { operator: api } = await startShared({ lookup, now: () => new Date(Date.now() + ahead) });
    const { id: targetId } = await api.addTarget({ ...bot.config, filters: { severity: ["critical"] } });
    await api.post("/schedules", {
      targetId,
      cron: "0 0 * * *",
      webhookUrl: inner.url.replace("127.0.0.1", "inner.example.com"),
    });
    ahead = 86_400_000;
    expect(await until(async () => (await api.get("/schedules"))[0].problem)).toContain(
      "not a public address",
    );
    expect(inner.requests).toEqual([]);
  });

  it("refuses a name when any one of its addresses is private", async () => {
    const lookup = resolver({ "mixed.example.com": ["127.0.0.2", "127.0.0.3"] });
    const guard = sharedNetwork({ lookup, isPublic: (address) => address === "127.0.0.2" }).guard();
    const error = await new Promise((done) => guard.lookup("mixed.example.com", {}, done));
    expect(error.message).toContain("not a public address");
  });
});
