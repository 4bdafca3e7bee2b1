import { relative, resolve } from "node:path";
import { checkRules } from "../component/check.ts";
import { loadRules, type Rule } from "../component/rules.ts";
import { survey, WHOLE_FILE } from "../component/survey.ts";
import { buildWeakness, readFrameworks } from "../corpus/weaknesses.ts";
import { EVALUATOR } from "../grade/release.ts";
import { NO_CONSUMPTION } from "../model/consumption.ts";
import { UsageError } from "../model/errors.ts";
import { VERSION } from "../model/package.ts";
import type { ReportSource } from "../model/report.ts";
import type { ScanRecord } from "../model/scan.ts";
import type { FrameworkRef, Weakness } from "../model/test.ts";
import { defaultHome, finishScan, newScanId, type Store } from "./history.ts";

export interface ComponentOptions {
  /** What `path` and the report's file names are relative to. The working folder by default. */
  directory?: string;
  /** Files in the folder that are no part of the component, such as an earlier report. */
  exclude?: readonly string[];
  now?: () => Date;
}

/** Scans a file or a folder by the component rules, and stores the result. Nothing in it is run. */
export async function scanComponent(
  store: Store,
  path: string,
  { directory = ".", exclude = [], now = () => new Date() }: ComponentOptions = {},
): Promise<ReportSource> {
  if (path === "") throw new UsageError("name a file or a folder to scan");
  const startedAt = now().toISOString();
  const { rules, version, hash } = loadRules();
  const root = resolve(directory, path);
  const excluded = new Set([resolve(defaultHome()), ...exclude.map((file) => resolve(directory, file))]);
  const surveyed = survey(root, resolve(directory), rules, excluded);
  const frameworks = readFrameworks();
  const named = new Set(surveyed.map(({ test }) => test.weakness));

  const record: ScanRecord = {
    id: newScanId(startedAt),
    kind: "component",
    status: "running",
    startedAt,
    provenance: {
      probityVersion: VERSION,
      target: {
        type: "component",
        address: relative(directory, root) || ".",
        deployed: false,
        capabilities: [],
      },
      corpus: { name: "component-rules", version, hash, origin: "bundled", custom: false },
      evaluator: EVALUATOR,
      seed: "",
      settings: { timeoutSeconds: 0, retries: 0, repeat: 1 },
      limits: { requests: 0, tokens: 0, minutes: 0 },
    },
    plan: surveyed.map(({ test }) => test),
    weaknesses: [...rules.map((rule) => weaknessOf(rule, frameworks)), WHOLE_FILE].filter(({ id }) =>
      named.has(id),
    ),
    frameworks,
  };
  await store.createScan(record);
  await Promise.all(
    surveyed.flatMap(({ test, grade }, position) =>
      grade
        ? store.saveTrial(record.id, {
            outcome: { position, trial: 0, testId: test.id, ...grade, consumption: NO_CONSUMPTION },
            check: { method: test.method },
            evidence: { messages: [], exchanges: [] },
          })
        : [],
    ),
  );
  const stopReason = surveyed.some(({ grade }) => grade)
    ? undefined
    : "There is nothing to scan at this path.";
  return finishScan(store, record, { status: "completed", stopReason, finishedAt: now().toISOString() });
}

/** Runs every rule's examples, and looks up its framework ids. */
export function checkComponentRules(): { rules: number; problems: string[] } {
  const set = loadRules();
  const frameworks = readFrameworks();
  for (const rule of set.rules) weaknessOf(rule, frameworks);
  return { rules: set.rules.length, problems: checkRules(set) };
}

function weaknessOf(
  { id, title, explanation, fix, limits, frameworks, errorAt }: Rule,
  catalogue: FrameworkRef[],
): Weakness {
  return buildWeakness(id, { title, explanation, fix, limits, frameworks }, catalogue, errorAt);
}
