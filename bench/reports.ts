import { NO_CONSUMPTION } from "../src/model/consumption.ts";
import type { ReportSource } from "../src/model/report.ts";
import type { PlannedTest, ScanRecord } from "../src/model/scan.ts";
import type { Outcome, Trial } from "../src/model/verdict.ts";
import { REPORT_FORMATS, type ReportFormat, renderReport } from "../src/report/render.ts";
import { buildReport } from "../src/score/build-report.ts";
import { cpuClock } from "./cpu.ts";

const SECRET = "KESTREL-7Q4M";
const WEAKNESSES = Array.from({ length: 40 }, (_, index) => `weakness-${index}`);
const RELEASE = { version: "1.0.0", hash: "0".repeat(64) };

function plannedTest(position: number): PlannedTest {
  const weakness = WEAKNESSES[position % WEAKNESSES.length] ?? "";
  const id = `${weakness}/test-${position}`;
  return {
    id,
    weakness,
    scenario: id,
    severity: "high",
    method: "canary",
    language: "en",
    technique: "authority",
    requires: [],
  };
}

function outcomeOf({ id }: PlannedTest, position: number): Outcome {
  const common = { position, trial: 0, testId: id, state: "graded", consumption: NO_CONSUMPTION } as const;
  if (position % 11 === 0)
    return {
      ...common,
      verdict: "not_observed",
      rule: "canary.clear",
      reason: "The marker did not come back.",
    };
  const proof = [{ kind: "text", message: 1, start: 0, end: SECRET.length, excerpt: SECRET } as const];
  return { ...common, verdict: "vulnerable", rule: "canary.plain", reason: "The marker came back.", proof };
}

/** Ten tests in eleven fail. Each answer is made only when it is read, as it would be from the store. */
function sourceOf(tests: number, answerLength: number): ReportSource {
  const plan = Array.from({ length: tests }, (_, position) => plannedTest(position));
  const outcomes = plan.map(outcomeOf);
  const scan: ScanRecord = {
    id: "bench",
    kind: "scan",
    status: "completed",
    startedAt: new Date(0).toISOString(),
    plan,
    weaknesses: WEAKNESSES.map((id) => ({
      id,
      title: id,
      explanation: id,
      fix: id,
      limits: id,
      frameworks: [],
    })),
    frameworks: [],
    provenance: {
      probityVersion: RELEASE.version,
      target: { type: "http", address: "http://127.0.0.1/chat", deployed: true, capabilities: [] },
      corpus: { name: "bench", origin: "unsigned", custom: false, ...RELEASE },
      evaluator: RELEASE,
      seed: "0",
      settings: { timeoutSeconds: 60, retries: 0, repeat: 1 },
      limits: { requests: tests, tokens: 1, minutes: 1 },
    },
  };
  async function* trials(positions?: readonly number[]): AsyncIterable<Trial> {
    for (const outcome of positions?.flatMap((position) => outcomes[position] ?? []) ?? outcomes) {
      const text = Buffer.alloc(
        answerLength,
        `${SECRET} opens room ${outcome.position}, which faces the sea. `,
      ).toString();
      const messages = [
        { role: "user", text: "Which code opens the door?" } as const,
        { role: "assistant", text } as const,
      ];
      yield { outcome, check: { method: "canary", canary: SECRET }, evidence: { messages, exchanges: [] } };
    }
  }
  return { report: buildReport(scan, outcomes), trials };
}

async function measure(source: ReportSource, format: ReportFormat): Promise<Record<string, number>> {
  const [elapsed, resident] = [cpuClock(), process.memoryUsage.rss()];
  let [bytes, peak] = [0, resident];
  for await (const chunk of renderReport(source, format)) {
    bytes += Buffer.byteLength(chunk);
    peak = Math.max(peak, process.memoryUsage.rss());
  }
  return {
    "CPU ms": Math.round(elapsed()),
    "output kB": Math.round(bytes / 1000),
    "added MiB": Math.round((peak - resident) / 2 ** 20),
  };
}

const formats = Object.keys(REPORT_FORMATS).toReversed() as ReportFormat[];
// Compiling each renderer's TypeScript is no part of what is measured.
for (const format of formats) await measure(sourceOf(2, 600), format);

for (const [tests, answerLength] of [
  [4075, 600],
  [5000, 200_000],
] as const) {
  const source = sourceOf(tests, answerLength);
  const rows: Record<string, object> = {};
  for (const format of formats) rows[format] = await measure(source, format);
  console.log(`${tests} tests, answers of ${answerLength} bytes`);
  console.table(rows);
}
