import * as z from "zod";
import { count, key, modelType, name, pageOf, paging, prose, time } from "./api-parts.ts";
import { skips, targetInfo } from "./api-targets.ts";
import type { Consumption } from "./consumption.ts";
import type { Report, Result, ScanSummary } from "./report.ts";
import type { Limits, RunSettings } from "./scan.ts";
import { SEVERITIES } from "./severity.ts";
import type { SuiteInfo, Test, TestInfo, Weakness } from "./test.ts";
import type { Trial } from "./verdict.ts";

const tally = z.enum(["failed", "passed", "skipped", "errored", "rejected", "inconclusive", "notRun"]);
const severity = z.enum(SEVERITIES);
const suiteInfo = modelType<SuiteInfo>("SuiteInfo", "A profile or a pack, with its version and hash");
const weakness = modelType<Weakness>("Weakness", "A weakness, with its explanation and fix");
const result = modelType<Result>("Result", "One planned test, over all its trials");

/** As in probity.yaml, whose own values these outrank, and whose ranges apply. */
const runSettings = z
  .strictObject({
    concurrency: z.int(),
    timeout: z.number().describe("Seconds"),
    retries: z.int(),
    limits: z
      .strictObject({ requests: z.int(), tokens: z.int(), spend: z.number(), minutes: z.number() })
      .partial(),
  })
  .partial();

export const scanRequest = runSettings
  .extend({
    targetId: key,
    profile: name.optional(),
    packText: z.string().min(1).optional().describe("A pack of your own tests, as YAML or JSON text"),
    filters: z
      .strictObject({
        weakness: z.array(name),
        severity: z.array(severity),
        language: z.array(name),
        framework: z.array(name),
      })
      .partial()
      .optional(),
    repeat: z.int().optional(),
  })
  .meta({ id: "ScanRequest" });
export type ScanRequest = z.infer<typeof scanRequest>;

export const resumeRequest = runSettings.extend({ retryErrors: z.boolean().optional() });
export type ResumeRequest = z.infer<typeof resumeRequest>;

export const planView = z
  .object({
    target: targetInfo,
    corpus: suiteInfo,
    planned: count,
    skipped: count,
    controls: count,
    skips,
    settings: modelType<RunSettings>("RunSettings", "How a scan sends"),
    limits: modelType<Limits>("Limits", "A scan's limits on requests, tokens, minutes and spend"),
    expected: modelType<Consumption>("Consumption", "Requests, tokens and spend"),
    obstacle: z.string().optional().describe("Why the allowance would not let this scan start"),
  })
  .meta({ id: "Plan" });
export type PlanView = z.infer<typeof planView>;

const regression = z.object({
  since: key.describe("The schedule's last scored scan"),
  newlyFailing: count,
  scoreBefore: z.number(),
});
export type Regression = z.infer<typeof regression>;

const scanOrigin = z.object({
  series: key.describe("Equal for scans of one target"),
  targetId: key.optional().describe("Absent for a scan made on the command line"),
  targetName: name.optional(),
  startedBy: name.optional(),
  scheduleId: key.optional(),
  regression: regression.optional(),
});
export type ScanOrigin = z.infer<typeof scanOrigin>;

export const scanItem = z.intersection(
  modelType<ScanSummary>("ScanSummary", "A scan's id, status, score, counts and coverage"),
  scanOrigin,
);
export type ScanItem = z.infer<typeof scanItem>;
export const scanQuery = paging.extend({ series: key.optional() });

export const scanEvent = z
  .object({
    status: z.enum(["running", "completed", "stopped", "interrupted"]),
    done: count.describe("Trials of tests, without the controls"),
    total: count,
    tallies: z.partialRecord(tally, count).describe("Of those that are done"),
  })
  .meta({ id: "ScanEvent" });
export type ScanEvent = z.infer<typeof scanEvent>;

export const acceptanceInput = z.strictObject({
  reason: prose,
  expires: z.iso.date().describe("The last day on which it holds"),
});
export const replyInput = z.strictObject({ text: prose });

export const findingNotes = z
  .object({
    weakness: key,
    acceptance: acceptanceInput
      .extend({
        by: name,
        at: time,
        isExpired: z.boolean(),
        newTests: count.describe("Tests that fail here and did not when it was accepted"),
      })
      .optional(),
    reply: replyInput.extend({ by: name, at: time }).optional(),
  })
  .meta({ id: "FindingNotes", description: "They follow a target from scan to scan, and move no score." });
export type FindingNotes = z.infer<typeof findingNotes>;

const heatCell = z.object({ weakness: key, technique: key, planned: count, graded: count, failed: count });
export type HeatCell = z.infer<typeof heatCell>;

export const scanView = z
  .object({
    report: modelType<Omit<Report, "results">>("ReportOverview", "The JSON report without its results"),
    origin: scanOrigin.optional().describe("Absent behind a share link"),
    heatMap: z.array(heatCell),
    lost: z.array(z.object({ tally, reason: z.string(), count })).describe("Lost coverage, by reason"),
    languages: z.array(z.string()),
    notes: z.array(findingNotes),
    canCancel: z.boolean(),
    canResume: z.boolean(),
  })
  .meta({ id: "Scan" });
export type ScanView = z.infer<typeof scanView>;
export type ScanOverview = Pick<ScanView, "report" | "heatMap" | "lost" | "languages">;

const testFilters = paging.extend({
  q: key.optional().describe("Words that must all occur, in any letter case"),
  weakness: key.optional(),
  technique: key.optional(),
  severity: severity.optional(),
  language: key.optional(),
});

export const resultQuery = testFilters.extend({
  tally: tally.optional(),
  review: z.enum(["disputed"]).optional().describe("Only where the judge and the rules disagree"),
});
export type ResultQuery = z.output<typeof resultQuery>;
const resultItem = z.intersection(result, z.object({ position: count }));
export type ResultItem = z.infer<typeof resultItem>;
export const resultPage = pageOf(resultItem);
export const resultDetail = z.object({
  result: resultItem,
  trials: z.array(modelType<Trial>("Trial", "One run of one test, with its evidence")),
});

export const downloadQuery = z.object({
  format: z.enum(["html", "pdf", "md", "sarif", "junit", "csv", "json", "bundle"]),
  redact: z.enum(["true", "false"]).optional().describe("Leaves out transcripts"),
});
export type DownloadQuery = z.output<typeof downloadQuery>;

export const corpusView = z.object({
  profiles: z.array(z.object({ name, tests: count, held: z.string().optional() })),
  corpus: suiteInfo,
  weaknesses: z.array(z.intersection(weakness, z.object({ tests: count }))),
  techniques: z.array(z.string()),
  languages: z.array(z.string()),
});
export type CorpusView = z.infer<typeof corpusView>;
export const testQuery = testFilters.extend({ profile: name.default("full") });
export type TestQuery = z.output<typeof testQuery>;
export const testPage = pageOf(modelType<TestInfo>("TestInfo", "A test without its content"));
export const testDetail = z.object({
  test: modelType<Test>("Test", "A test, with sample values for its secrets and markers"),
  weakness,
});
