import * as z from "zod";
import { count, key, modelType, name, time } from "./api-parts.ts";
import type { AssistantMessage, Exchange } from "./evidence.ts";
import type { TargetInfo } from "./target.ts";

/** The id under which a single-user server offers the `probity.yaml` of its folder. */
export const LOCAL_TARGET = "local";

const MAX_CONFIG_LENGTH = 256 * 1024;

export const targetInfo = modelType<TargetInfo>("TargetInfo", "What a report says about a target");

export const targetInput = z.strictObject({
  name,
  config: z.string().min(1).max(MAX_CONFIG_LENGTH).describe("What probity.yaml holds, as YAML or JSON text"),
  secrets: z
    .record(z.string().regex(/^[A-Za-z_]\w{0,99}$/), z.string().min(1).max(16_384))
    .default({})
    .describe(
      "The values of the configuration's ${NAME} references. An edit keeps the stored ones, unless it changes where they are sent.",
    ),
});

export const targetView = z
  .object({
    id: key,
    name,
    source: z.enum(["stored", "file"]).describe("The file is changed on disk, not through the API."),
    series: key.describe("What its scans have in common: the filter for a trend"),
    config: z.string(),
    secrets: z.array(z.string()).describe("Names only"),
    info: targetInfo.optional(),
    problem: z.string().optional().describe("Why the configuration cannot be used"),
    authorized: z.boolean(),
    authorization: z.object({ by: z.string(), host: z.string(), at: z.string() }).optional(),
    proof: z
      .object({ urls: z.array(z.string()), token: z.string() })
      .optional()
      .describe("On a shared server: serve the token at each URL, then authorize the target."),
  })
  .meta({ id: "Target" });
export type TargetView = z.infer<typeof targetView>;

export const skips = z.array(z.object({ reason: z.string(), count }));

export const targetCheck = z
  .object({
    target: targetInfo,
    sent: z.string(),
    answer: modelType<AssistantMessage>("Message", "A message of a conversation").optional(),
    exchange: modelType<Exchange>("Exchange", "One request on the wire").optional(),
    problem: z.string().optional().describe("Why a scan could not grade this target"),
    planned: count,
    skips,
  })
  .meta({ id: "TargetCheck" });
export type TargetCheck = z.infer<typeof targetCheck>;

export const scheduleInput = z.strictObject({
  targetId: key,
  cron: name.describe("Five fields, in UTC"),
  profile: name.optional(),
  webhookUrl: z
    .url({ protocol: /^https?$/ })
    .max(2000)
    .optional(),
});

export const schedule = z
  .object({
    id: key,
    targetId: key,
    cron: name,
    profile: name.optional(),
    webhookHost: z.string().optional().describe("The rest of the URL may be a credential."),
    createdBy: name,
    nextAt: time,
    lastScanId: key.optional(),
    problem: z.string().optional().describe("Why the last scan did not start, or its webhook failed"),
  })
  .meta({ id: "Schedule" });
export type Schedule = z.infer<typeof schedule>;
export const createdSchedule = schedule.extend({
  webhookSecret: z.string().optional().describe("Signs each delivery. Shown only now."),
});
