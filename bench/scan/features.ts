// Every other feature through the CLI, the library and the API, at the usual size and at ten times that.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import type * as Library from "../../src/index.ts";
import { packagePath } from "../../src/model/package.ts";
import { measure, startMockModel } from "./measure.ts";
import { probityPack } from "./work.ts";

const CLI = packagePath("dist", "cli.cjs");
const FORMATS = ["json", "html", "pdf", "md", "sarif", "junit", "csv"] as const;
const probity = (await import(pathToFileURL(packagePath("dist", "index.js")).href)) as typeof Library;
const model = await startMockModel();

/** Seconds through the CLI, the library and the API. */
const rows = new Map<string, string[]>();

async function timeFeatures(count: number, home: string): Promise<void> {
  const cli = (...args: string[]): number =>
    measure({ args: [CLI, ...args], env: { PROBITY_HOME: home }, codes: [0, 1, 3] }).seconds;
  const file = (name: string, content: object): string => {
    writeFileSync(join(home, name), JSON.stringify(content));
    return join(home, name);
  };
  const store = await probity.openStore(home);
  const server = spawn(process.execPath, [CLI, "serve", "--port", "0"], {
    env: { PROBITY_HOME: home },
    cwd: home,
  });
  const [, origin, token] = /(http\S+)\/#token=(\S+)/.exec(String(await once(server.stdout, "data"))) ?? [];
  async function api<T>(path: string, body?: object): Promise<T> {
    const response = await fetch(`${origin}/api/v1${path}`, {
      headers: { authorization: `Bearer ${token}`, "content-type": "application/json", connection: "close" },
      ...(body && { method: "POST", body: JSON.stringify(body) }),
    });
    const text = await response.text();
    if (!response.ok) throw new Error(`${path}: ${text}`);
    return (path.includes("download") ? undefined : JSON.parse(text)) as T;
  }

  async function row(
    name: string,
    args?: string[],
    ...others: ((() => Promise<unknown>) | undefined)[]
  ): Promise<void> {
    const seconds = [args && cli(...args)];
    for (const work of [others[0], others[1]]) {
      const started = performance.now();
      await work?.();
      seconds.push(work && (performance.now() - started) / 1000);
    }
    rows.set(name, [...(rows.get(name) ?? []), seconds.map((value) => value?.toFixed(2) ?? "–").join(" / ")]);
  }

  async function scanRow(name: string, stream: boolean, pack?: object): Promise<void> {
    const target = { type: "openai-chat", url: model.livelyUrl, model: "mock", stream } as const;
    const selection = pack ? { pack: file("pack.json", pack) } : { profile: "full" };
    const config = file("config.json", { target, concurrency: 32, ...selection });
    const { id: targetId } = await api<{ id: string }>("/targets", {
      name,
      config: JSON.stringify({ target }),
    });
    const request = { targetId, concurrency: 32, ...(pack ? { packText: JSON.stringify(pack) } : selection) };
    await row(
      name,
      ["scan", "-c", config],
      () => probity.scan({ config, home }),
      async () => {
        const { id } = await api<{ id: string }>("/scans", request);
        const isRunning = async (): Promise<boolean> =>
          (await store.listScans()).some((scan) => scan.id === id && !scan.summary);
        while (await isRunning()) await sleep(50);
      },
    );
  }

  try {
    if (rows.size === 0) {
      await row(
        "Load and list `full`",
        ["corpus", "list", "--json"],
        () => probity.listTests({}, home),
        () => api("/corpus/tests"),
      );
      await scanRow("Scan `full`", false);
    }
    const weakness = "secret-leak";
    await scanRow("Scan, streamed word by word", true, probityPack(count, { weakness }));
    await scanRow("Scan with a tool loop", false, probityPack(count, { weakness, tools: ["read_file"] }));
    const [{ id } = { id: "" }, { id: before } = { id: "" }] = await store.listScans();
    const out = join(home, "out");

    await row(
      "Open the report",
      ["report", id],
      () => probity.loadReport(store, id),
      () => api(`/scans/${id}`),
    );
    await row("First page of results", undefined, undefined, () => api(`/scans/${id}/results`));
    const download = (format: string) => () => api(`/scans/${id}/download?format=${format}`);
    for (const format of FORMATS) {
      const write = async (): Promise<void> =>
        probity.writeReport(await probity.loadReport(store, id), format, out);
      await row(`Report as ${format}`, ["report", id, "-f", format, "-o", out], write, download(format));
    }
    await row("Bundle", ["report", id, "-f", "bundle", "-o", out], undefined, download("bundle"));
    await row("`verify`", ["verify", out], () => probity.verifyBundle(out));
    await row(
      "`diff`",
      ["diff", before, id],
      () => probity.diffScans(store, before, id),
      () => api(`/scans/${id}/diff?before=${before}`),
    );
    await row("`regrade`", ["regrade", id], () => probity.regradeScan(store, id));
  } finally {
    server.kill();
    await store.close();
  }
}

const sizes = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [4075, 40_750];
try {
  for (const count of sizes) {
    const home = mkdtempSync(join(tmpdir(), "probity-bench-"));
    await timeFeatures(count, home).finally(() => rmSync(home, { recursive: true }));
  }
} finally {
  model.stop();
  console.log(`| Seconds: CLI / library / API | ${sizes.join(" tests | ")} tests |`);
  for (const [name, cells] of rows) console.log(`| ${name} | ${cells.join(" | ")} |`);
}
