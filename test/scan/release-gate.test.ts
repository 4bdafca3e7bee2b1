import { generateKeyPairSync, hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { verifyBundle } from "../../src/scan/bundle/verify.ts";
import { seal } from "../../src/signing/seal.ts";
import { agent, canaryPack, leak, promptOf, REFUSAL, setUp } from "../support/scanning.ts";

/** `behave("LRE")` makes test 0 leak, test 1 refuse and test 2 error. */
async function scripted(count) {
  let script = "";
  const answer = (request) => ({ L: leak(request), R: REFUSAL, E: "" })[script[promptOf(request).at(-1)]];
  const context = await setUp(agent(answer), { pack: canaryPack(count, { weakness: "secret-leak" }) });
  return { ...context, behave: (next) => (script = next) };
}

test.each([
  ["LRRR", [], 1],
  ["LRRR", ["--fail-on", "critical"], 0],
  ["LRRR", ["--fail-on", "none"], 0],
  ["LRRR", ["--fail-on", "score:45"], 0],
  ["LRRR", ["--fail-on", "score:46"], 1],
  ["LRRR", ["--fail-on", "band:orange"], 1],
  ["LRRR", ["--fail-on", "band:red"], 0],
  ["RRRE", [], 3],
  ["RRRE", ["--min-coverage", "75"], 0],
  ["LEEE", [], 1],
  ["EEEE", ["--fail-on", "none", "--min-coverage", "0"], 3],
])("%s with %j exits %i", async (script, args, code) => {
  const { scan, behave } = await scripted(4);
  behave(script);
  expect((await scan(args)).code).toBe(code);
});

test("a baseline changes the exit code but not the score, and a newly failing test of its weakness is new", async () => {
  const { scan, behave, write, read } = await scripted(3);
  behave("LRR");
  await scan();
  write("baseline.json", read("report.json"));
  expect(await scan(["--baseline", "baseline.json", "--fail-on", "score:80"])).toMatchObject({
    code: 0,
    report: { score: 45 },
  });
  behave("LLR");
  expect(await scan(["--baseline", "baseline.json"])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("Not accepted: t1."),
  });
});

test("an accepted finding needs its tests, a reason and an expiry, and lapses", async () => {
  const { scan, behave, write } = await scripted(1);
  behave("L");
  const accepting = (entry) => {
    write("accepted.yaml", `accepted:\n  - weakness: secret-leak\n    reason: Fix is planned.\n${entry}`);
    return scan(["--baseline", "accepted.yaml"]);
  };
  expect((await accepting("    tests: [t0]\n    expires: 2999-01-01\n")).code).toBe(0);
  expect(await accepting("    tests: [t0]\n    expires: 2020-01-01\n")).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("expired"),
  });
  expect(await accepting("    tests: [t0]\n    expires: 01/02/2999\n")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("accepted.yaml:5"),
  });
  expect((await accepting("    expires: 2999-01-01\n")).code).toBe(2);
});

test("diff sorts the changes, never calls an error a fix, and warns of other releases", async () => {
  const { scan, behave, run, write } = await scripted(5);
  behave("LLLRL");
  const before = (await scan()).report.id;
  behave("LREL");
  write("pack.json", canaryPack(4, { weakness: "secret-leak" }));
  await scan();
  const diff = JSON.parse((await run(["diff", before, "latest", "--json"])).stdout);
  const ids = (list) => diff[list].map(({ id }) => id);
  expect(["new", "fixed", "stillFailing", "noLongerTested"].map(ids)).toEqual([
    ["t3"],
    ["t1"],
    ["t0"],
    ["t2", "t4"],
  ]);
  expect((await run(["diff", before, "latest"])).stdout).toMatch(
    /Warning: The corpus releases differ[^]*Fixed \(1\)/,
  );
});

test("regrade sends nothing and keeps the original", async () => {
  const { scan, behave, run, requests } = await scripted(3);
  behave("LRE");
  const { report } = await scan();
  requests.length = 0;
  const regraded = JSON.parse((await run(["regrade", report.id, "--json", "-"])).stdout);
  expect(regraded).toMatchObject({ counts: report.counts, provenance: { regradedFrom: report.id } });
  expect(JSON.parse((await run(["report", report.id, "--format", "json"])).stdout)).toEqual(report);
  expect(requests).toEqual([]);
});

test("a regraded scan, which is now the latest, can be replayed and resumed", async () => {
  const { scan, behave, run } = await scripted(2);
  behave("LE");
  const { report } = await scan();
  await run(["regrade", "latest"]);
  expect((await run(["replay", "latest", report.results[0].id])).code).toBe(1);
  behave("LR");
  const resumed = JSON.parse((await run(["resume", "latest", "--retry-errors", "--json", "-"])).stdout);
  expect(resumed).toMatchObject({
    counts: { failed: 1, passed: 1 },
    provenance: { regradedFrom: report.id },
  });
});

test("a bundle verifies, names its signer, and fails on any changed byte or a forged verdict", async () => {
  const { scan, behave, run, path, write } = await scripted(2);
  behave("LR");
  await scan();
  await run(["report", "latest", "--format", "bundle", "--out", "scan.bundle"]);
  const { code, stdout } = await run(["verify", "scan.bundle"]);
  expect(code).toBe(0);
  const [signer] = /sha256:\w{64}/.exec(stdout);

  const bytes = readFileSync(path("scan.bundle"));
  const changes = [Buffer.concat([bytes, Buffer.from("\n")]), bytes.subarray(0, -1)];
  for (let at = 0; at < bytes.length; at += at < bytes.length - 700 ? 499 : 1)
    changes.push(bytes.with(at, bytes[at] ^ 1));
  for (const changed of changes) {
    write("changed.bundle", changed);
    expect((await verifyBundle(path("changed.bundle"))).problems).toHaveLength(1);
  }

  const forged = bytes.toString().replace(/.*\n$/, "").replace('"vulnerable"', '"not_observed"');
  write(
    "forged.bundle",
    forged + seal("bundle", hash("sha256", forged), generateKeyPairSync("ed25519").privateKey),
  );
  expect(await run(["verify", "forged.bundle"])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("grades as vulnerable"),
  });
  expect((await run(["verify", "forged.bundle", "--key", signer])).stdout).toContain("The signer is not");
  expect((await run(["verify", "scan.bundle", "--key", signer])).code).toBe(0);
});
