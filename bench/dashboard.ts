// How long a scan of 40,000 results takes to open in Chromium. Needs `npm run build`.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { availableParallelism, loadavg, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { json } from "node:stream/consumers";
import { type Browser, chromium, type Page } from "playwright-core";
import type { ChatRequest } from "../src/practice/reading.ts";

const TESTS = 40_000;
const ROUNDS = 5;
const CLI = resolve("dist/cli.js");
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
  const [code] = await once(
    spawn(process.execPath, [CLI, "scan"], { cwd, stdio: ["ignore", "ignore", "inherit"] }),
    "close",
  );
  agent.close();
  if (code !== 0) throw new Error(`The scan exited with ${code}.`);
}

/** Milliseconds from an action until the page shows a text. */
async function timed(page: Page, act: () => Promise<unknown>, text: string): Promise<number> {
  const start = performance.now();
  await act();
  // Checked on every frame. A locator would back off for up to half a second.
  await page.waitForFunction(`document.body?.textContent.includes(${JSON.stringify(text)})`);
  return performance.now() - start;
}

/** With a new server, which has not read the scan, and an empty browser cache. */
async function round(browser: Browser): Promise<Record<string, number>> {
  const server = spawn(process.execPath, [CLI, "serve", "--port", "0"], {
    cwd,
    stdio: ["ignore", "pipe", "ignore"],
  });
  const page = await browser.newPage();
  const click = (selector: string) => () => page.locator(selector).first().dispatchEvent("click");
  try {
    const link = /http:\S+/.exec(String(await once(server.stdout, "data")))?.[0] ?? "";
    return {
      "list of scans": await timed(page, () => page.goto(link, { waitUntil: "commit" }), "1 scan"),
      "report, first time": await timed(page, click("a.name"), "40,000 planned"),
      "report, on reload": await timed(page, () => page.reload({ waitUntil: "commit" }), "40,000 planned"),
      findings: await timed(page, click("a[href$=findings]"), "on the wire"),
      "heat map": await timed(page, click("a[href$=weaknesses]"), "Weakness by technique"),
      results: await timed(page, click("a[href$=results]"), "40,000 of 40,000 results"),
      search: await timed(page, () => page.getByLabel("Search").fill("test-39999"), "1 of 40,000 results"),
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
  const rounds: Record<string, number>[] = [];
  while (rounds.length < ROUNDS) rounds.push(await round(browser));
  await browser.close();
  const rows = Object.keys(rounds[0] ?? {}).map((step) => {
    const times = rounds.map((times) => Math.round(times[step] ?? 0)).sort((a, b) => a - b);
    return [step, { "best ms": times[0], "median ms": times[ROUNDS >> 1], "worst ms": times.at(-1) }];
  });
  console.table(Object.fromEntries(rows));
  console.log(
    `Wall time, at a load average of ${loadavg()[0]?.toFixed(1)} on ${availableParallelism()} cores.`,
  );
} finally {
  rmSync(cwd, { recursive: true, force: true });
}
