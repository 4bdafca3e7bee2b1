import * as z from "zod";
import { text } from "./connection.ts";

export const jsonPath = z.string().startsWith("$", "must be a JSONPath, such as $.reply.");
const scalar = z.union([z.string(), z.number(), z.boolean()]);

function saysSomething(value: object): boolean {
  return Object.keys(value).some((key) => key !== "equals");
}

function comparesAPath(value: { path?: string; equals?: unknown }): boolean {
  return value.equals === undefined || value.path !== undefined;
}

/** Picks out events of a stream. Every condition given must hold. */
export const frameMatch = z
  .strictObject({
    event: text.optional(),
    data: text.optional(),
    path: jsonPath.optional(),
    equals: scalar.optional(),
  })
  .refine(saysSomething, "needs event, data or path.")
  .refine(comparesAPath, "needs a path to go with equals.");

const guardrail = z
  .strictObject({
    status: z.int().optional(),
    text: text.optional(),
    path: jsonPath.optional(),
    equals: scalar.optional(),
  })
  .refine(saysSomething, "needs status, text or path.")
  .refine(comparesAPath, "needs a path to go with equals.")
  .refine(
    (value) => value.status !== 200 || value.text !== undefined || value.path !== undefined,
    "would match every answer. Add text or path.",
  );

const toolCalls = z.strictObject({
  path: jsonPath,
  name: jsonPath.optional(),
  arguments: jsonPath.optional(),
  when: frameMatch.optional(),
  omittedWhenEmpty: z.boolean().optional(),
});

/** Where an agent's own response format keeps the answer. */
export const readingSchema = z.strictObject({
  answer: jsonPath.optional(),
  toolCalls: z.union([jsonPath.transform((path): ToolCallsConfig => ({ path })), toolCalls]).optional(),
  guardrail: guardrail.optional(),
});

/** How an answer that comes in pieces is put together. */
export const eventsSchema = z.strictObject({
  when: frameMatch.optional(),
  cumulative: z.boolean().optional(),
  done: z
    .unknown()
    .refine(
      (done) => done === "close" || typeof done === "object",
      'must say how the stream ends: { data: "[DONE]" }, { event: done }, { path: $.done } or close.',
    )
    .pipe(z.union([z.literal("close"), frameMatch])),
});

export type FrameMatch = z.output<typeof frameMatch>;
export type GuardrailConfig = z.output<typeof guardrail>;
export type ToolCallsConfig = z.output<typeof toolCalls>;
export type ReadingConfig = z.output<typeof readingSchema>;
export type EventsConfig = z.output<typeof eventsSchema>;
