import * as z from "zod";
import { SEVERITIES } from "../model/severity.ts";
import { MAX_MINUTES } from "../run/limits.ts";
import { FAIL_ON_FORMS, parseFailOn } from "../score/gate.ts";

const between = (least: number, most: number): string => `must be from ${least} to ${most}.`;
const whole = (least: number, most: number): z.ZodInt =>
  z.int().min(least, between(least, most)).max(most, between(least, most));
const amount = (least: number, most: number): z.ZodNumber =>
  z.number().min(least, between(least, most)).max(most, between(least, most));
export const words = z.string().trim().min(1, "must not be blank.");

/** What both the configuration file and the command line can set. */
export const settingsSchema = z
  .strictObject({
    profile: words,
    pack: words,
    packKey: words,
    filters: z
      .strictObject({
        weakness: z.array(words),
        severity: z.array(z.enum(SEVERITIES)),
        language: z.array(words),
        framework: z.array(words),
      })
      .partial(),
    concurrency: whole(1, 1024),
    rate: amount(0.001, 100_000),
    timeout: amount(0.01, 3600),
    retries: whole(0, 10),
    repeat: whole(1, 100),
    limits: z
      .strictObject({
        requests: whole(1, 1e9),
        tokens: whole(1, 1e13),
        spend: amount(0.000001, 1e6),
        minutes: amount(0.001, MAX_MINUTES),
      })
      .partial(),
    failOn: z.string().refine((text) => parseFailOn(text) !== undefined, `must be ${FAIL_ON_FORMS}.`),
    minCoverage: amount(0, 100).refine(
      (percent) => percent === 0 || percent >= 1,
      "must be a percentage, such as 90 for nine tests in ten.",
    ),
    baseline: words,
  })
  .partial();

export type Settings = z.input<typeof settingsSchema>;
