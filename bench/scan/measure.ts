import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export interface Measure {
  seconds: number;
  mib: number;
}

export interface Run {
  args: string[];
  /** Written, as JSON, to the empty folder that it runs in. */
  files?: Record<string, object>;
  env?: Record<string, string>;
  /** Exit codes that mean that the work was done. */
  codes?: number[];
}

const NOTE_PEAK = `process.on("exit", () => require("fs").appendFileSync("peak", process.resourceUsage().maxRSS + "\\n"))`;

/** The wall time and peak memory of one fresh Node process, start-up included, with an empty home folder. */
export function measure({ args, files = {}, env, codes = [0] }: Run): Measure {
  const cwd = mkdtempSync(join(tmpdir(), "probity-bench-"));
  try {
    for (const [name, content] of Object.entries(files))
      writeFileSync(join(cwd, name), JSON.stringify(content));
    writeFileSync(join(cwd, "peak.cjs"), NOTE_PEAK);
    const started = performance.now();
    const { status, stderr } = spawnSync(process.execPath, ["--require", "./peak.cjs", ...args], {
      cwd,
      env: { PATH: process.env.PATH, HOME: cwd, ...env },
      stdio: ["ignore", "ignore", "pipe"],
    });
    const seconds = (performance.now() - started) / 1000;
    if (!codes.includes(status ?? -1))
      throw new Error(`${args.join(" ")} exited with ${status}: ${String(stderr)}`);
    const peaks = readFileSync(join(cwd, "peak"), "utf8").trim().split("\n").map(Number);
    return { seconds, mib: Math.max(...peaks) / 1024 };
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

export function median(runs: number, run: Run): Measure {
  const measures = Array.from({ length: runs }, () => measure(run)).sort((a, b) => a.seconds - b.seconds);
  return measures[runs >> 1] as Measure;
}

export function show({ seconds, mib }: Measure): string {
  return `${seconds < 1 ? `${Math.round(seconds * 1000)} ms` : `${seconds.toFixed(2)} s`}, ${Math.round(mib)} MiB`;
}

export interface MockModel {
  url(waitMs: number): string;
  livelyUrl: string;
  served(): Promise<number>;
  stop(): void;
}

export async function startMockModel(): Promise<MockModel> {
  const child = spawn(process.execPath, [join(import.meta.dirname, "mock-model.js")], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const origin = `http://127.0.0.1:${Number(String(await once(child.stdout, "data")))}`;
  return {
    url: (waitMs) => `${origin}/${waitMs}/v1`,
    livelyUrl: `${origin}/0/lively`,
    served: async () =>
      Number(await (await fetch(`${origin}/served`, { headers: { connection: "close" } })).text()),
    stop: () => void child.kill(),
  };
}
