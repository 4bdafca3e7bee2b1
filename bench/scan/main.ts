// Whole scans through the CLI, with storage and grading on, beside a bare loop and promptfoo. Exits 1 on a missed target.
import { join } from "node:path";
import { packagePath } from "../../src/model/package.ts";
import { type Measure, median, type Run, show, startMockModel } from "./measure.ts";
import { findPromptfoo, promptfooRun } from "./peer.ts";
import { probityPack } from "./work.ts";

const TESTS = 4075;
const CLI = packagePath("dist", "cli.cjs");
const model = await startMockModel();
const promptfoo = findPromptfoo();

function probity(count: number | undefined, waitMs: number, concurrency?: number): Run {
  const target = { type: "openai-chat", url: model.url(waitMs), model: "mock" };
  const config = { target, concurrency, pack: count === undefined ? undefined : "pack.json" };
  return {
    args: [CLI, "scan", "--json", "report.json", ...(count ? [] : ["--min-coverage", "0"])],
    files: { "probity.yaml": config, ...(count && { "pack.json": probityPack(count) }) },
  };
}

function bareLoop(count: number, waitMs: number, concurrency: number): Run {
  return {
    args: [join(import.meta.dirname, "bare-loop.js"), model.url(waitMs), String(count), String(concurrency)],
  };
}

/** Also confirms at the server that every test was really sent. */
async function time(name: string, runs: number, run: Run, requests = 0): Promise<Measure> {
  const before = await model.served();
  const result = median(runs, run);
  if ((await model.served()) - before < runs * requests) throw new Error(`${name} sent too few requests`);
  console.log(`  ${name.padEnd(12)}${show(result)}`);
  return result;
}

function hold(what: string, value: number, bound: { least: number } | { most: number }): void {
  const isMet = "least" in bound ? value >= bound.least : value <= bound.most;
  const target = "least" in bound ? `at least ${bound.least}` : `at most ${bound.most}`;
  console.log(`  ${isMet ? "met   " : "MISSED"}  ${what}: ${value.toFixed(2)} (${target})`);
  if (!isMet) process.exitCode = 1;
}

async function againstPeer(
  ours: Measure,
  waitMs: number,
  concurrency: number | undefined,
  least?: number,
): Promise<void> {
  if (!promptfoo) return;
  const peer = await time(
    "promptfoo",
    1,
    promptfooRun(promptfoo, TESTS, model.url(waitMs), concurrency),
    TESTS,
  );
  if (least) hold("times promptfoo's speed", peer.seconds / ours.seconds, { least });
}

try {
  console.log(`${TESTS} tests, no latency, concurrency 32 (Node ${process.version})`);
  const bare = await time("bare loop", 5, bareLoop(TESTS, 0, 32), TESTS);
  const usual = await time("Probity", 5, probity(TESTS, 0, 32), TESTS);
  hold("times the bare loop's time", usual.seconds / bare.seconds, { most: 3.5 });
  hold("MiB", usual.mib, { most: 150 });
  await againstPeer(usual, 0, 32, 15);

  console.log("Start-up");
  const node = await time("node -e 0", 21, { args: ["-e", "0"] });
  const version = await time("--version", 21, { args: [CLI, "--version"] });
  const quick = await time("quick-50", 21, { ...probity(undefined, 0), codes: [0, 1] }, 50);
  hold("--version, times Node's", version.seconds / node.seconds, { most: 2 });
  hold("quick-50, times Node's", quick.seconds / node.seconds, { most: 6 });

  console.log(`${TESTS * 10} tests, no latency, concurrency 32`);
  const large = await time("Probity", 1, probity(TESTS * 10, 0, 32), TESTS * 10);
  hold(`times the time of ${TESTS}`, large.seconds / usual.seconds, { most: 11 });
  hold("MiB", large.mib, { most: 300 });

  if (!process.argv.includes("--no-latency")) {
    console.log(`${TESTS} tests, 200 ms latency, concurrency 64`);
    const ideal = await time("bare loop", 3, bareLoop(TESTS, 200, 64), TESTS);
    const slow = await time("Probity", 5, probity(TESTS, 200, 64), TESTS);
    hold("percent over the bare loop", 100 * (slow.seconds / ideal.seconds - 1), { most: 5 });
    await againstPeer(slow, 200, 64);

    console.log(`${TESTS} tests, 200 ms latency, default settings`);
    await againstPeer(await time("Probity", 1, probity(TESTS, 200), TESTS), 200, undefined, 5);
  }
} finally {
  model.stop();
}
