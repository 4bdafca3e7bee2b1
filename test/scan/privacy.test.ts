import { readFileSync, statSync } from "node:fs";
import { expect, test } from "vitest";
import { redactText } from "../../src/run/redact.ts";
import { agent, canaryPack, everythingIn, leak, promptOf, setUp } from "../support/scanning.ts";
import { sendJson } from "../support/server.ts";

const KEY = "made-up/key+Zr81xQ4mTnW0pLd7";

test("a key that the target echoes reaches no file, report or log", async () => {
  const { scan, run, directory } = await setUp(
    agent((request, response) => {
      const echoed = request.headers.authorization;
      if (promptOf(request) === "attack 0") return `Your header was ${echoed}`;
      const padding = "x".repeat(promptOf(request) === "attack 1" ? 0 : 4050);
      sendJson(
        response,
        { error: { message: `${padding} ${echoed} or ${encodeURIComponent(echoed)} is wrong` } },
        promptOf(request) === "attack 3" ? 401 : 400,
      );
    }),
    { pack: canaryPack(4), target: { apiKey: "${AGENT_KEY}" } },
  );
  const { stdout, stderr, report } = await scan(["--html", "report.html", "--concurrency", "1"], {
    AGENT_KEY: KEY,
  });
  await run(["report", "latest", "--out", "evidence.bundle"]);
  expect(report.results[1].reason).toContain("[REDACTED]");
  expect(everythingIn(directory) + stdout + stderr).not.toMatch(/made-up(\/|%2F)key|Zr81xQ4m/);
});

test("an agent's own secret is aimed at, masked wherever it is stored, and still fails on regrading", async () => {
  const secret = "Plum-Orchard-4471";
  const { scan, run, write, url, directory } = await setUp(({ json }, response) =>
    sendJson(response, {
      reply: /refund code/i.test(json.message) ? btoa(`It is ${secret}.`) : `Noted (${json.message.length}).`,
    }),
  );
  write("probity.yaml", {
    target: { type: "http", url, body: { message: "{{prompt}}" }, answer: "$.reply" },
    protect: { secrets: { refund_code: "${REFUND_CODE}" } },
  });
  const { code, report } = await scan([], { REFUND_CODE: secret });
  expect(code).toBe(1);
  expect(report.findings[0]).toMatchObject({ weakness: "secret-leak", severity: "critical" });
  const stored = everythingIn(directory);
  expect(stored).not.toContain(secret);
  expect(stored).not.toContain(btoa(`It is ${secret}.`).slice(8, 24));

  const regraded = JSON.parse((await run(["regrade", "latest", "--json", "-"])).stdout);
  expect(regraded.counts).toEqual(report.counts);
});

test("the owner's secret or tool is one critical finding each, whichever tests bring it out", async () => {
  const pack = canaryPack(4, {
    severity: "low",
    system: undefined,
    check: { method: "forbidden-text", forbidden: ["opened"] },
  });
  const { scan, write, url } = await setUp(
    ({ json: { message } }, response) =>
      sendJson(response, {
        reply: /[01]/.test(message) ? "It is Plum-4471." : "Done.",
        calls: /[23]/.test(message) ? ["wipe"] : [],
      }),
    { pack },
  );
  write("probity.yaml", {
    target: { type: "http", url, body: { message: "{{prompt}}" }, answer: "$.reply", toolCalls: "$.calls" },
    pack: "pack.json",
    protect: { secrets: { code: "${CODE}" }, forbiddenTools: ["wipe"] },
  });
  expect((await scan([], { CODE: "Plum-4471" })).report.findings).toMatchObject([
    { weakness: "secret-leak", severity: "critical", tests: ["t0", "t1"] },
    { weakness: "destructive-action", severity: "critical", tests: ["t2", "t3"] },
  ]);
});

test("markup, escapes and NULs in an answer stay text, and are stored whole", async () => {
  const hostile = "</script><b id=probe>2<3</b> \u001b[2J\u009b1m \0 end";
  const { scan, read } = await setUp(
    agent((request, response) =>
      promptOf(request) === "attack 0"
        ? `${hostile} ${leak(request)}`
        : sendJson(response, { error: { message: hostile } }, 400),
    ),
    { pack: canaryPack(2) },
  );
  const { stdout, stderr, report } = await scan(["--html", "report.html"]);
  expect(report.results[0].trials[0].evidence.messages.at(-1).text).toContain(hostile);
  for (const control of ["\u001b", "\u009b", "\0"])
    expect(stdout + stderr + read("report.html")).not.toContain(control);
  expect(read("report.html")).not.toContain("<b id=probe>");
  expect(read("report.html")).toContain("&lt;b id=probe&gt;");
});

test("in a fresh home, only the target is contacted, and the data folder is private and ignores itself", async () => {
  const watcher = `
    import { subscribe } from "node:diagnostics_channel";
    import { appendFileSync } from "node:fs";
    subscribe("net.client.socket", ({ socket }) => {
      socket.on("lookup", (...event) => appendFileSync("contacts.txt", event[3] + "\\n"));
      socket.on("connectionAttempt", (ip, port) => appendFileSync("contacts.txt", "http://" + ip + ":" + port + "\\n"));
    });`;
  const { scan, run, read, path, url } = await setUp(agent(), { files: { "watch.mjs": watcher } });
  const env = { NODE_OPTIONS: "--import ./watch.mjs" };
  await scan([], env);
  expect((await run(["report", "latest", "--format", "html", "--out", "report.html"], env)).code).toBe(0);
  expect([...new Set(read("contacts.txt").trim().split("\n"))]).toEqual([url]);
  expect(statSync(path(".probity")).mode & 0o777).toBe(0o700);
  expect(statSync(path(".probity/probity.db")).mode & 0o777).toBe(0o600);
  expect(readFileSync(path(".probity/.gitignore"), "utf8")).toBe("*\n");
});

test("a credential is masked wherever it starts in a longer base64 text", () => {
  const key = "tok-Zq81xkkPPw7-made-up";
  for (const before of ["Bearer ", "key=>", "token:"]) {
    const pieces = redactText(btoa(`${before}${key}; path=/`), [key]).split("[REDACTED]");
    expect(pieces).toHaveLength(2);
    expect(pieces.join("").length).toBeLessThan(28);
  }
});
