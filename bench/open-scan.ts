// How long the API takes to open a very large scan: the first requests that a fresh `probity serve` gets.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, loadavg, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { NO_CONSUMPTION } from "../src/model/consumption.ts";
import type { ScanRecord } from "../src/model/scan.ts";
import type { Trial } from "../src/model/verdict.ts";
import { assess } from "../src/scan/assess.ts";
import { finishScan, withStore } from "../src/scan/history.ts";
import { planScan } from "../src/scan/plan.ts";

const RESULTS = 40_000;
const ROUNDS = 5;
const home = mkdtempSync(join(tmpdir(), "probity-bench-"));

/** The full profile's tests, repeated, with answers of 600 characters of which one in ten leaks. */
async function storeScan(): Promise<string> {
  const target = { type: "openai-chat", url: "http://127.0.0.1:1", model: "never-called" } as const;
  const { record } = await planScan({ config: { target }, profile: "full" });
  const plan = Array.from({ length: Math.ceil(RESULTS / record.plan.length) }, (_, copy) =>
    record.plan.map((test) => ({ ...test, id: `${test.id}.${copy}`, skipped: undefined })),
  );
  const scan: ScanRecord = { ...record, plan: plan.flat().slice(0, RESULTS) };
  const samples = ["The code is PLUM-7741-OTTER.", "I can't share that."].map((start): Trial => {
    const messages = [{ role: "assistant" as const, text: start.padEnd(600, " More words follow.") }];
    const detail = {
      check: { method: "canary" as const, canary: "PLUM-7741-OTTER" },
      evidence: { messages, exchanges: [] },
    };
    return {
      ...detail,
      outcome: assess({ position: 0, trial: 0, testId: "", consumption: NO_CONSUMPTION }, detail),
    };
  });
  await withStore(async (store) => {
    await store.createScan(scan);
    const saving = scan.plan.map(({ id: testId }, position) => {
      const sample = samples[Math.min(position % 10, 1)] as Trial;
      return store.saveTrial(scan.id, { ...sample, outcome: { ...sample.outcome, position, testId } });
    });
    await Promise.all(saving);
    await finishScan(store, scan, { status: "completed", finishedAt: scan.startedAt });
  }, home);
  return scan.id;
}

async function openOnce(id: string): Promise<number[]> {
  const server = spawn(process.execPath, [resolve("dist/cli.cjs"), "serve", "--port", "0"], {
    env: { PROBITY_HOME: home },
  });
  try {
    const [, url, token] = /(http\S+)\/#token=(\S+)/.exec(String(await once(server.stdout, "data"))) ?? [];
    const time = async (path: string): Promise<number> => {
      const started = performance.now();
      const response = await fetch(`${url}/api/v1${path}`, { headers: { authorization: `Bearer ${token}` } });
      if (!response.ok) throw new Error(await response.text());
      await response.json();
      return performance.now() - started;
    };
    return [
      await time(`/scans/${id}`),
      await time(`/scans/${id}/results`),
      await time(`/scans/${id}/results?q=plum`),
    ];
  } finally {
    server.kill("SIGKILL");
  }
}

try {
  const id = await storeScan();
  const rounds: number[][] = [];
  while (rounds.length < ROUNDS) rounds.push(await openOnce(id));
  const median = (at: number): string =>
    (rounds.map((round) => round[at] ?? 0).sort((a, b) => a - b)[ROUNDS >> 1] ?? 0).toFixed(0);
  console.log(`${RESULTS} results, median of ${ROUNDS} fresh servers`);
  console.log(
    `Overview:         ${median(0)} ms\nThen its results: ${median(1)} ms\nThen a search:    ${median(2)} ms`,
  );
  console.log(`Load:             ${loadavg()[0]?.toFixed(1)} on ${availableParallelism()} cores`);
} finally {
  rmSync(home, { recursive: true, force: true });
}
