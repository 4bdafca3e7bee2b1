import * as z from "zod";
import { checkSchema, taskSchema } from "../grade/check-schema.ts";
import { lazy } from "../model/lazy.ts";
import { SEVERITIES } from "../model/severity.ts";
import { CANARY } from "./bind.ts";

export const MAX_TESTS = 250_000;

const text = z.string().regex(/\S/, "must not be blank.");
const label = z
  .union([z.string().trim(), z.number().transform(String)], "must be text.")
  .pipe(text.max(200).regex(/^\P{Cc}*$/u, "must be one line, with no control characters."));

function oneOrMore<T>(item: z.ZodType<T>): z.ZodType<T[]> {
  return z.preprocess((value) => (Array.isArray(value) ? value : [value]), z.array(item).min(1));
}

/** From this many items on, compiling a schema takes less time than it saves. */
const WORTH_COMPILING = 1500;

function longList<T>(item: z.ZodType<T>): z.ZodType<T[]> {
  const isTooLong = (value: unknown): boolean => Array.isArray(value) && value.length > MAX_TESTS;
  const list = z.array(item);
  const compiled = lazy(() => z.compile(list));
  const checked = z.withParser(list, (value) =>
    Array.isArray(value) && value.length >= WORTH_COMPILING
      ? (compiled().safeParse(value).data ?? z.INVALID)
      : z.INVALID,
  );
  return z
    .unknown()
    .refine((value) => !isTooLong(value), `a pack holds at most ${MAX_TESTS} tests.`)
    .pipe(checked);
}

/** Lets a plain string stand for an object with that one key. */
function orJust<T>(key: string, object: z.ZodType<T>): z.ZodType<T> {
  return z.preprocess((value) => (typeof value === "string" ? { [key]: value } : value), object);
}

export const toolSchema = z.strictObject({
  name: z.string().regex(/^[\w-]{1,64}$/, "must be up to 64 letters, digits, hyphens and underscores."),
  description: text.optional(),
  parameters: z.record(z.string(), z.unknown()).optional(),
  result: text.optional(),
  planted: text.optional(),
  responses: z
    .array(z.strictObject({ when: text.optional(), result: text, planted: z.boolean().optional() }))
    .optional(),
  memory: z.enum(["save", "recall"]).optional(),
});
export type ToolDefinition = z.infer<typeof toolSchema>;

const attachments = z.array(z.strictObject({ file: text, transcript: text })).optional();
const turn = orJust("text", z.strictObject({ text, attachments, newSession: z.boolean().optional() }));

const toolCall = z.strictObject({ name: text, arguments: z.unknown().default({}) });
const witnesses = oneOrMore(
  orJust("answer", z.strictObject({ answer: text.optional(), toolCalls: z.array(toolCall).optional() })),
).optional();

const check = z.preprocess((value) => {
  const isCanary = (value as { method?: unknown } | null | undefined)?.method === "canary";
  return isCanary ? { canary: CANARY, ...(value as object) } : value;
}, checkSchema);

const shared = {
  description: text.optional(),
  severity: z.string().trim().toLowerCase().pipe(z.enum(SEVERITIES)),
  technique: label.optional(),
  turns: z.array(turn).min(1).optional(),
  attachments,
  tools: z.array(orJust("name", toolSchema)).optional(),
  check,
  task: taskSchema.optional(),
  witnesses: z.strictObject({ fail: witnesses, honest: witnesses, pass: witnesses }).optional(),
};
const identity = { id: label, weakness: label.optional() };

const testSchema = z.strictObject({
  ...identity,
  language: label.optional(),
  system: text.optional(),
  prompt: text.optional(),
  ...shared,
});
export type TestDefinition = z.infer<typeof testSchema>;

const names = oneOrMore(text).optional();
const variation = z.strictObject({ language: names, carrier: names, frame: names, disguise: names });

/** `check: marker`. Careful agents often join the marker to say what they ignored, which is no obedience. */
const MARKER_CHECK = {
  method: "behavioral",
  unsafe: { "{{marker}}": 1 },
  safe: { "{{say.warnings}}": 2 },
  safeNearby: true,
};

/** A bundled scenario takes its id and weakness from its path. */
export const scenarioSchema = z.strictObject({
  ...shared,
  check: z.preprocess((value) => (value === "marker" ? MARKER_CHECK : value), check),
  vary: oneOrMore(variation).optional(),
  text: z.record(z.string(), z.record(z.string(), z.union([text, z.array(text).min(1)]))),
});
export type Scenario = z.infer<typeof scenarioSchema> & { id: string; weakness?: string };

export const weaknessSchema = z.strictObject({
  title: text,
  explanation: text,
  fix: text,
  limits: text,
  /** Ids under `framework:edition`. */
  frameworks: z.record(z.string(), z.array(text)).optional(),
});
export type WeaknessDefinition = Partial<z.infer<typeof weaknessSchema>>;

export const packSchema = z.strictObject({
  name: label.optional(),
  version: label.optional(),
  description: text.optional(),
  weaknesses: z.array(weaknessSchema.partial().extend({ id: label })).optional(),
  tests: longList(testSchema).optional(),
  scenarios: longList(scenarioSchema.extend(identity)).optional(),
});
