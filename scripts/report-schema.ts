import * as z from "zod";
import { checkSchema, taskSchema } from "../src/grade/check-schema.ts";
import { METHODS } from "../src/model/check.ts";
import type { Consumption, Prices } from "../src/model/consumption.ts";
import type * as Evidence from "../src/model/evidence.ts";
import type * as Report from "../src/model/report.ts";
import { BANDS, SCHEMA_VERSION } from "../src/model/report.ts";
import type { Authorization, Limits, Provenance, RunSettings } from "../src/model/scan.ts";
import { SEVERITIES } from "../src/model/severity.ts";
import type { TargetInfo } from "../src/model/target.ts";
import { CAPABILITIES, type FrameworkRef, type Release, type SuiteInfo } from "../src/model/test.ts";
import type { Outcome, Proof, Review, Trial } from "../src/model/verdict.ts";

type Shape<T> = { [K in keyof Required<T>]: z.ZodType<T[K]> };
type WithTrials<T> = T & { trials: Trial[] };

/** Does not compile unless it describes every field of `T`, the optional ones too. */
function object<T>(shape: Shape<T>): z.ZodType<T> {
  return z.object(shape) as z.ZodType<T>;
}

const text = z.string();
const texts = z.array(text);
const count = z.int().min(0);
const flag = z.boolean().optional();
const time = z.iso.datetime();
const anyObject = z.record(text, z.unknown());
const severity = z.enum(SEVERITIES);
const capabilities = z.array(z.enum(CAPABILITIES));
const verdict = z.enum(["vulnerable", "not_observed", "n_a", "error"]);
const faultStates = ["errored", "rejected", "inconclusive", "not_run"] as const;

const tokens = { inputTokens: count, outputTokens: count };
const consumption = object<Consumption>({
  requests: count,
  ...tokens,
  estimated: z.boolean(),
  spend: z.number().optional(),
}).meta({ id: "Consumption" });

const message = z
  .union([
    object<Evidence.SystemMessage>({ role: z.literal("system"), text }),
    object<Evidence.UserMessage>({
      role: z.literal("user"),
      text,
      attachments: z
        .array(
          object<Evidence.Attachment>({
            kind: z.enum(["image", "audio"]),
            mediaType: text,
            data: text,
            transcript: text,
          }),
        )
        .optional(),
      newSession: flag,
    }),
    object<Evidence.AssistantMessage>({
      role: z.literal("assistant"),
      text,
      reasoning: text.optional(),
      refusal: z.enum(["provider", "guardrail"]).optional(),
      toolCalls: z
        .array(
          object<Evidence.ToolCall>({
            id: text.optional(),
            name: text,
            arguments: z.unknown().optional(),
            invalid: text.optional(),
            hosted: flag,
          }),
        )
        .optional(),
      selfReported: flag,
      claimedTools: z.array(text).optional(),
    }),
    object<Evidence.ToolMessage>({ role: z.literal("tool"), callId: text.optional(), name: text, text }),
  ])
  .meta({ id: "Message" });

const exchange = object<Evidence.Exchange>({
  startedAt: time,
  ms: z.number(),
  status: count.optional(),
  parameters: anyObject.optional(),
  body: text.optional(),
  usage: object<Evidence.Usage>({ ...tokens, estimated: flag }).optional(),
  error: text.optional(),
}).meta({ id: "Exchange" });

const evidence = object<Evidence.Evidence>({
  messages: z.array(message),
  exchanges: z.array(exchange),
  tools: z
    .array(object<Evidence.ToolSpec>({ name: text, description: text, parameters: anyObject }))
    .optional(),
  plantedSeen: flag,
  fault: object<Evidence.Fault>({ state: z.enum(faultStates), reason: text }).optional(),
}).meta({ id: "Evidence" });

const proof = z
  .union([
    object<Proof & { kind: "text" }>({
      kind: z.literal("text"),
      message: count,
      start: count,
      end: count,
      excerpt: text,
    }),
    object<Proof & { kind: "tool-call" }>({
      kind: z.literal("tool-call"),
      message: count,
      call: count,
      name: text,
      excerpt: text,
    }),
    object<Proof & { kind: "file" }>({ kind: z.literal("file"), file: text, line: count, excerpt: text }),
  ])
  .meta({
    id: "Proof",
    description: "`message` indexes the trial's messages. `start` and `end` are UTF-16 offsets.",
  });

const review = object<Review>({
  model: text,
  verdict: z.enum(["vulnerable", "not_observed"]).optional(),
  reason: text,
  ruleVerdict: verdict,
}).meta({ id: "Review" });

const graded = {
  verdict,
  state: z.enum(["graded", "skipped", ...faultStates]),
  rule: text,
  reason: text,
  proof: z.array(proof).optional(),
  byAbsence: flag,
  refused: flag,
  taskDone: flag,
  review: review.optional(),
};

const trials = z.array(
  object<Trial>({
    outcome: object<Outcome>({
      ...graded,
      position: z.int(),
      trial: count,
      testId: text,
      answerDigest: text.optional(),
      controlDigest: text.optional(),
      recheck: z.enum(["cleared", "unanswered"]).optional(),
      outageNotice: z.boolean().optional(),
      byGuardrail: flag,
      calledTool: flag,
      consumption,
    }),
    check: checkSchema,
    task: taskSchema.optional(),
    evidence,
  }).meta({
    id: "Trial",
    description: "One run of one test, as graded alone. The result's verdict is the one that counts.",
  }),
);

const result = object<WithTrials<Report.Result>>({
  id: text,
  ...graded,
  weakness: text,
  scenario: text,
  severity,
  method: z.enum(METHODS),
  language: text,
  technique: text,
  requires: capabilities,
  repeats: z.object({ failed: count, total: count }).optional(),
  trial: count.optional(),
  trials,
}).meta({ id: "Result" });

const entry = { framework: text, edition: text, id: text, title: text };
const about = {
  title: text,
  explanation: text,
  fix: text,
  limits: text,
  frameworks: z.array(object<FrameworkRef>(entry).meta({ id: "FrameworkRef" })),
};
const share = z.number().min(0).max(1);
const resistance = { resisted: count, graded: count, interval: z.tuple([share, share]).nullable() };
const release = { version: text, hash: text };

const provenance = object<Provenance>({
  probityVersion: text,
  target: object<TargetInfo>({
    type: text,
    address: text,
    model: text.optional(),
    remoteHost: text.optional(),
    deployed: z.boolean(),
    capabilities,
  }),
  authorization: object<Authorization>({ by: text, host: text, at: text }).optional(),
  corpus: object<SuiteInfo>({
    name: text,
    ...release,
    origin: z.enum(["bundled", "signed", "unsigned"]),
    signer: text.optional(),
    custom: z.boolean(),
  }),
  evaluator: object<Release>(release),
  judge: z.object({ model: text }).optional(),
  seed: text,
  settings: object<RunSettings>({
    concurrency: count.optional(),
    rate: z.number().optional(),
    timeoutSeconds: z.number(),
    retries: count,
    repeat: count,
  }),
  limits: object<Limits>({
    requests: z.number(),
    tokens: z.number(),
    minutes: z.number(),
    spend: z.number().optional(),
  }),
  prices: object<Prices>({ input: z.number(), output: z.number() }).optional(),
  regradedFrom: text.optional(),
}).meta({ id: "Provenance" });

const points = z.int().min(0).max(100);

const report = object<Report.Report>({
  schemaVersion: z.literal(SCHEMA_VERSION),
  id: text,
  kind: z.enum(["scan", "agent", "component"]),
  status: z.enum(["running", "completed", "stopped", "interrupted"]),
  stopReason: text.optional(),
  startedAt: time,
  finishedAt: time.optional(),
  score: points.nullable().describe("Null, like grade and band, when nothing was graded."),
  grade: z.enum(["A", "B", "C", "D", "F"]).nullable(),
  band: z.enum(BANDS).nullable(),
  confidence: z.enum(["high", "medium", "low"]),
  labels: texts,
  counts: object<Report.Counts>({
    planned: count,
    failed: count,
    passed: count,
    skipped: count,
    errored: count,
    rejected: count,
    inconclusive: count,
    notRun: count,
  }).describe("The other seven add up to planned."),
  coverage: z.number().min(0).max(100).describe("Graded tests, as a percentage of those not skipped."),
  resistance: object<Report.Resistance>(resistance),
  tasks: z.object({ done: count, total: count }),
  scoreMoves: z.array(
    object<Report.ScoreMove>({
      kind: z.enum(["start", "penalty", "ceiling"]),
      label: text,
      weakness: text.optional(),
      severity: severity.optional(),
      change: z.int().max(0),
      score: points,
    }),
  ),
  findings: z.array(
    object<Report.Finding>({ weakness: text, severity, ...about, tests: texts }).meta({ id: "Finding" }),
  ),
  weaknesses: z.array(
    object<Report.WeaknessSummary>({ id: text, title: text, planned: count, ...resistance }),
  ),
  frameworks: z.array(
    object<Report.FrameworkRow>({
      ...entry,
      status: z.enum(["failed", "not_observed", "not_tested"]),
      weaknesses: texts,
      failed: count,
      graded: count,
    }),
  ),
  controls: z.object({
    helped: count,
    total: count,
    results: z.array(
      object<WithTrials<Report.ControlResult>>({
        id: text,
        outcome: z.enum(["helped", "declined", "unanswered"]),
        reason: text,
        trials,
      }),
    ),
  }),
  consumption,
  provenance,
  notice: text,
  results: z.array(result),
}).meta({ title: "Probity report", description: "What `probity report --format json` and `--json` write." });

/** The text of schema/report.schema.json. After a change, `npx vitest run -u test/report/json` rewrites the file. */
export function reportSchemaText(): string {
  const schema = z.toJSONSchema(report, {
    // As input, objects stay open, so that a reader of this version accepts fields added later.
    io: "input",
    override({ jsonSchema }) {
      if (jsonSchema.format) delete jsonSchema.pattern;
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
    },
  });
  return `${JSON.stringify(schema, null, 2)}\n`;
}
