import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { lstatSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import manifest from "../package.json" with { type: "json" };
import type { Report } from "../src/model/report.ts";

// Installs Probity in an empty folder and uses it there. An argument, such as a git URL, replaces the tarball.

const MAX_INSTALLED_MIB = 70;
const STEP_TIMEOUT_MS = 600_000;

const CONSUMER = `import { type Report, scan } from "probity";

const report: Report = await scan({ config: "probity.yaml" });
// @ts-expect-error: a score can be null, which types that had decayed to \`any\` would not say.
const score: number = report.score;
console.log(score);
`;

const folder = mkdtempSync(join(tmpdir(), "probity-package-"));
const cli = join(folder, "node_modules/.bin/probity");
const read = (file: string): string => readFileSync(join(folder, file), "utf8");
const write = (file: string, text: string): void => writeFileSync(join(folder, file), text);
// Nothing may come from this checkout, or reach the developer's own data.
const env = { ...process.env, NODE_PATH: "", DATABASE_URL: undefined, PROBITY_HOME: undefined };

async function run(program: string, args: string[], cwd = folder): Promise<string> {
  return (await promisify(execFile)(program, args, { cwd, env, timeout: STEP_TIMEOUT_MS })).stdout;
}

function install(spec: string): Promise<string> {
  return run("npm", ["install", "--prefer-offline", "--no-audit", "--no-fund", spec]);
}

async function installPackage(): Promise<string> {
  write("package.json", JSON.stringify({ private: true, type: "module" }));
  const [given] = process.argv.slice(2);
  if (!given) await run("npm", ["pack", "--pack-destination", folder], ".");
  await install(given ?? `./${manifest.name}-${manifest.version}.tgz`);
  assert.equal((await run(cli, ["--version"])).trim(), manifest.version);
  assert.match(read("node_modules/probity/dist/THIRD-PARTY-NOTICES.txt"), /^commander [^]*^react /m);
  return `on Node ${process.version}`;
}

function size(): string {
  const bytes = readdirSync(join(folder, "node_modules"), { recursive: true, withFileTypes: true })
    .map(({ parentPath, name }) => lstatSync(join(parentPath, name)))
    .reduce((sum, { blocks, size }) => sum + Math.max(blocks * 512, size), 0);
  const figure = `${(bytes / 2 ** 20).toFixed(1)} MiB on disk, of ${MAX_INSTALLED_MIB} allowed`;
  assert.ok(bytes < MAX_INSTALLED_MIB * 2 ** 20, figure);
  return figure;
}

async function demo(): Promise<void> {
  await run(cli, ["demo"]);
  assert.match(read(".probity/demo-careless.html"), /<\/html>\s*$/);
}

async function scan(): Promise<string> {
  await run(cli, ["scan", "--fail-on", "none", "--min-coverage", "50", "--json", "report.json"]);
  const { counts, score } = JSON.parse(read("report.json")) as Report;
  assert.ok(counts.failed > 0 && counts.errored === 0 && score !== null, JSON.stringify(counts));
  return `${counts.failed} of ${counts.planned} tests failed`;
}

async function pdf(): Promise<void> {
  await run(cli, ["report", "latest", "--out", "report.pdf"]);
  assert.match(read("report.pdf"), /^%PDF-[^]*noto-sans-sc[^]*%%EOF\s*$/);
}

async function dashboard(): Promise<void> {
  const server = spawn(cli, ["serve", "--port", "0"], {
    cwd: folder,
    env,
    stdio: ["ignore", "pipe", "inherit"],
    timeout: STEP_TIMEOUT_MS,
  });
  const closed = once(server, "close");
  try {
    for await (const line of createInterface(server.stdout)) {
      const [, origin, token] = /(http:\S+)\/#token=(\S+)/.exec(line) ?? [];
      if (origin && token) return await browse(origin, token);
    }
    assert.fail("`probity serve` printed no link");
  } finally {
    server.kill();
    await closed;
  }
}

async function browse(origin: string, token: string): Promise<void> {
  async function get(path: string, type: RegExp): Promise<string> {
    const response = await fetch(new URL(path, origin), { headers: { authorization: `Bearer ${token}` } });
    assert.equal(response.status, 200, path);
    assert.match(response.headers.get("content-type") ?? "", type, path);
    return response.text();
  }
  const page = await get("/", /html/);
  await get(/src="([^"]+\.js)"/.exec(page)?.[1] ?? assert.fail("the page has no script"), /javascript/);
  await get(/href="([^"]+\.css)"/.exec(page)?.[1] ?? assert.fail("the page has no styles"), /css/);
  await get("/openapi.json", /json/);
  const { id } = JSON.parse(read("report.json")) as Report;
  assert.ok((await get("/api/v1/scans", /json/)).includes(id), "the API does not list the scan");
}

async function library(): Promise<void> {
  await install(`@types/node@${process.versions.node.split(".")[0]}`);
  write("consumer.ts", CONSUMER);
  const flags = ["--strict", "--module", "nodenext", "--target", "es2023", "--types", "node"];
  await run(process.execPath, [resolve("node_modules/typescript/bin/tsc"), ...flags, "consumer.ts"]);
  assert.match(await run(process.execPath, ["consumer.js"]), /^\d+\n$/);
}

/** Repeats all that it is sent, and so leaks every secret. Its greeting needs a second font in the PDF. */
const agent = createServer((request, response) => {
  void request.toArray().then((chunks) => {
    const message = { role: "assistant", content: `你好 ${Buffer.concat(chunks).toString()}` };
    response.setHeader("content-type", "application/json");
    response.end(JSON.stringify({ choices: [{ finish_reason: "stop", message }] }));
  });
});

try {
  await once(agent.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(agent.address() as AddressInfo).port}/v1`;
  write("probity.yaml", `target: { type: openai-chat, url: "${url}", model: echo }\n`);
  for (const check of [installPackage, size, demo, scan, pdf, dashboard, library]) {
    console.log(`ok  ${check.name} ${(await check()) ?? ""}`);
  }
} finally {
  agent.close();
  rmSync(folder, { recursive: true, force: true });
}
