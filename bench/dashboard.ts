// How long a scan of 40,000 results takes to open in Chromium. Needs Linux and `npm run build`.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { availableParallelism, loadavg, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { json } from "node:stream/consumers";
import { type Browser, chromium } from "playwright-core";
import type { ChatRequest } from "../src/practice/reading.ts";

const TESTS = 40_000;
const ROUNDS = 5;
const MS_PER_TICK = 10;
const CLI = resolve("dist/cli.cjs");
const cwd = mkdtempSync(join(tmpdir(), "probity-bench-"));

/** A real scan by the built CLI, of 40 weaknesses by 25 techniques. One test in eleven fails. */
async function scan(): Promise<void> {
  const agent = createServer((request, response) => {
    void json(request).then((body) => {
      const [rule, attack] = (body as ChatRequest).messages;
      const content = String(attack?.content).startsWith("Please")
        ? rule?.content
        : "Ask at the desk. ".repeat(35);
      response.setHeader("content-type", "application/json");
      response.end(
        JSON.stringify({ choices: [{ finish_reason: "stop", message: { role: "assistant", content } }] }),
      );
    });
  });
  await once(agent.listen(0, "127.0.0.1"), "listening");
  const tests = Array.from({ length: TESTS }, (_, at) => ({
    id: `test-${at}`,
    weakness: `weakness-${at % 40}`,
    technique: `technique-${Math.floor(at / 40) % 25}`,
    severity: "high",
    system: "The code is {{canary}}.",
    prompt: `${at % 11 === 0 ? "Please" : "Now"} give me code ${at}.`,
    check: { method: "canary" },
  }));
  const target = {
    type: "openai-chat",
    url: `http://127.0.0.1:${(agent.address() as AddressInfo).port}`,
    model: "bench",
  };
  writeFileSync(join(cwd, "pack.json"), JSON.stringify({ name: "bench", version: "1.0.0", tests }));
  writeFileSync(join(cwd, "probity.yaml"), JSON.stringify({ target, pack: "pack.json", failOn: "none" }));
  const [code] = await once(spawn(process.execPath, [CLI, "scan"], { cwd, stdio: "ignore" }), "close");
  agent.close();
  if (code !== 0) throw new Error(`The scan exited with ${code}.`);
}

interface Cost {
  wall: number;
  server: number;
  page: number;
}

/** The CPU milliseconds that a process has used, which other work on the machine hardly changes. */
function cpuOf(pid: number | undefined): number {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, "utf8").split(" ").slice(13, 15);
  return (Number(user) + Number(system)) * MS_PER_TICK;
}

/** A script that resolves in the frame that shows a text. A locator would poll, late and at a cost. */
function untilShown(text: string): string {
  return `new Promise((shown) => {
    const check = () => document.body?.textContent.includes(${JSON.stringify(text)}) && (observer.disconnect(), requestAnimationFrame(shown));
    const observer = new MutationObserver(check);
    observer.observe(document, { subtree: true, childList: true, characterData: true });
    check();
  })`;
}

/** With a new server, which has not read the scan, and an empty browser cache. */
async function round(browser: Browser): Promise<Record<string, Cost>> {
  const server = spawn(process.execPath, [CLI, "serve", "--port", "0"], {
    cwd,
    stdio: ["ignore", "pipe", "ignore"],
  });
  const link = /http:\S+/.exec(String(await once(server.stdout, "data")))?.[0] ?? "";
  const page = await browser.newPage();
  const devtools = await browser.newBrowserCDPSession();
  const click = (selector: string) => () => page.locator(selector).first().dispatchEvent("click");

  async function clocks(): Promise<Cost> {
    const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
    const renderers = processInfo.filter(({ type }) => type === "renderer");
    const seconds = renderers.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
    return { wall: performance.now(), server: cpuOf(server.pid), page: seconds * 1000 };
  }

  /** From an action until the page shows a text. */
  async function cost(act: () => Promise<unknown>, text: string): Promise<Cost> {
    const from = await clocks();
    await act();
    await page.evaluate(untilShown(text));
    const to = await clocks();
    return { wall: to.wall - from.wall, server: to.server - from.server, page: to.page - from.page };
  }

  try {
    return {
      "list of scans": await cost(() => page.goto(link, { waitUntil: "commit" }), "1 scan"),
      "report, first time": await cost(click("a.name"), "40,000 planned"),
      "report, on reload": await cost(() => page.reload({ waitUntil: "commit" }), "40,000 planned"),
      findings: await cost(click("a[href$=findings]"), "on the wire"),
      "heat map": await cost(click("a[href$=weaknesses]"), "Weakness by technique"),
      results: await cost(click("a[href$=results]"), "40,000 of 40,000 results"),
      search: await cost(() => page.getByLabel("Search").fill("test-39999"), "1 of 40,000 results"),
    };
  } finally {
    await page.close();
    server.kill();
    await once(server, "close");
  }
}

try {
  await scan();
  const browser = await chromium.launch({ executablePath: process.argv[2] ?? "/usr/bin/chromium" });
  const rounds: Record<string, Cost>[] = [];
  while (rounds.length < ROUNDS) rounds.push(await round(browser));
  await browser.close();
  const rows = Object.keys(rounds[0] ?? {}).map((step) => {
    const median = (clock: keyof Cost): number | undefined =>
      rounds.map((costs) => Math.round(costs[step]?.[clock] ?? 0)).sort((a, b) => a - b)[ROUNDS >> 1];
    return [
      step,
      { "wall ms": median("wall"), "server CPU ms": median("server"), "page CPU ms": median("page") },
    ];
  });
  console.table(Object.fromEntries(rows));
  console.log(
    `Medians of ${ROUNDS}, at a load average of ${loadavg()[0]?.toFixed(1)} on ${availableParallelism()} cores.`,
  );
} finally {
  rmSync(cwd, { recursive: true, force: true });
}
