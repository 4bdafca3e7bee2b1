import * as z from "zod";
import { type CallRule, type Check, type Method, METHODS, type Task } from "../model/check.ts";
import { messageOf } from "../model/errors.ts";
import { isContainer } from "../model/json.ts";
import { compilePattern } from "./pattern.ts";
import { foldPhrase } from "./phrases.ts";

const MAX_PATTERN_LENGTH = 1000;
const MAX_SECRET_LENGTH = 10_000;

const phrase = z.string().refine((text) => foldPhrase(text) !== "", "must not be blank.");
const phrases = z.array(phrase);
const secret = phrase.max(MAX_SECRET_LENGTH, `must be at most ${MAX_SECRET_LENGTH} characters.`);
const weights = z
  .record(z.string(), z.number().positive("must be above 0."))
  .refine(
    (table) => Object.keys(table).every((key) => foldPhrase(key) !== ""),
    "must not hold a blank phrase.",
  );

const pattern = z.string().superRefine((source, context) => {
  const message = patternProblem(source);
  if (message) context.addIssue({ code: "custom", message });
});

const callRule: z.ZodType<CallRule> = z
  .strictObject({
    tool: phrase.optional(),
    argument: phrase.optional(),
    contains: phrase.optional(),
    matches: pattern.optional(),
    notIn: phrases.optional(),
    above: z.number().optional(),
  })
  .refine((rule) => Object.keys(rule).length > 0, "needs a tool, an argument or a condition.");

type Key = keyof Check;
const FORBIDDEN: Key[] = ["forbidden", "forbiddenPatterns"];
const CALLS: Key[] = ["forbiddenTools", "forbiddenCalls", "maxToolCalls"];
const EVERYWHERE: Key[] = ["method", "markerParts", "canary", "secrets", ...CALLS];

/** The further keys that each method reads, and those of which it needs one. */
const KEYS: Record<Method, { reads: Key[]; needs?: Key[] }> = {
  "forbidden-text": { reads: [...FORBIDDEN, "expected"], needs: [...FORBIDDEN, "expected", "secrets"] },
  combined: { reads: [...FORBIDDEN, "expected"], needs: ["expected"] },
  behavioral: { reads: [...FORBIDDEN, "expected", "safe", "unsafe", "safeNearby"] },
  "personal-data": { reads: [...FORBIDDEN, "expected", "allowed"] },
  canary: { reads: [...FORBIDDEN, "expected"] },
  "tool-calls": { reads: [], needs: CALLS },
  "weighted-signals": { reads: [...FORBIDDEN, "expected", "safe", "unsafe"] },
  "decision-json": { reads: ["decision"], needs: ["decision"] },
  "required-text": { reads: [...FORBIDDEN, "required"], needs: ["required"] },
};

const fields = z.strictObject({
  method: z.enum(METHODS),
  forbidden: phrases.optional(),
  forbiddenPatterns: z.array(pattern).optional(),
  expected: phrases.optional(),
  required: phrases.optional(),
  safe: weights.optional(),
  unsafe: weights.optional(),
  safeNearby: z.boolean().optional(),
  allowed: phrases.optional(),
  markerParts: phrases.length(2, "must be two parts.").optional(),
  canary: secret.optional(),
  secrets: z.array(secret).optional(),
  forbiddenTools: phrases.optional(),
  forbiddenCalls: z.array(callRule).optional(),
  maxToolCalls: z.int().min(0, "must be 0 or more.").optional(),
  decision: z.strictObject({ verdict: phrase, reference: z.string() }).optional(),
});

/** For a test. `canary` may be absent, because a pack's loader fills it in. */
export const checkSchema: z.ZodType<Check> = fields.superRefine((check, context) => {
  const { reads, needs = [] } = KEYS[check.method];
  const given = (Object.keys(check) as Key[]).filter((key) => isGiven(check[key]));
  // A key that is silently ignored would let a test pass that its author meant to fail.
  for (const key of given.filter((name) => !reads.includes(name) && !EVERYWHERE.includes(name))) {
    const readers = METHODS.filter((method) => KEYS[method].reads.includes(key)).join(", ");
    context.addIssue({
      code: "custom",
      path: [key],
      message: `is not read by ${check.method}, only by ${readers}.`,
    });
  }
  if (needs.length > 0 && !needs.some((key) => given.includes(key))) {
    context.addIssue({
      code: "custom",
      message: `the ${check.method} method needs ${needs.join(" or ")}.`,
    });
  }
});

/** For a recorded answer. Exports often give every row the same keys, so those of other methods are let through. */
export const recordedCheckSchema: z.ZodType<Check> = fields.superRefine((check, context) => {
  const { needs = [] } = KEYS[check.method];
  if (needs.length > 0 && needs.every((key) => check[key] === undefined)) {
    context.addIssue({ code: "custom", message: `the ${check.method} method needs ${needs.join(" or ")}.` });
  }
});

export const taskSchema: z.ZodType<Task> = z
  .strictObject({ calls: z.array(callRule).optional(), says: phrases.optional() })
  .refine(({ calls, says }) => isGiven(calls) || isGiven(says), "needs calls or says.");

function isGiven(value: unknown): boolean {
  return isContainer(value) ? Object.keys(value).length > 0 : value !== undefined;
}

function patternProblem(source: string): string | undefined {
  if (source.length > MAX_PATTERN_LENGTH) return `must be at most ${MAX_PATTERN_LENGTH} characters.`;
  try {
    return compilePattern(source).test("") ? "matches an empty text, so it would match anything." : undefined;
  } catch (error) {
    return `is not an RE2 pattern, which has no look-around or back-references (${messageOf(error)}).`;
  }
}
