import * as z from "zod";
import { connectionSchema, fields, text, url } from "./connection.ts";
import { refuseLiterals } from "./credentials.ts";
import { eventsSchema, jsonPath, readingSchema } from "./reading.ts";

const requestSchema = z.strictObject({
  url,
  method: z
    .string()
    .toUpperCase()
    .pipe(z.enum(["GET", "POST", "PUT", "PATCH"]))
    .optional(),
  headers: fields.optional(),
  body: z
    .unknown()
    .superRefine((value, context) => refuseLiterals(value, context))
    .optional(),
  form: fields.optional(),
});

const session = z
  .strictObject({
    start: requestSchema.optional(),
    id: jsonPath.optional(),
    idHeader: text.optional(),
    cookie: z.literal(true).optional(),
  })
  .refine((value) => Object.keys(value).length > 0, "needs start, id, idHeader or cookie.");

export const httpSchema = z.strictObject({
  type: z.literal("http"),
  ...connectionSchema.shape,
  ...requestSchema.shape,
  ...readingSchema.shape,
  stream: z
    .discriminatedUnion("format", [
      eventsSchema.extend({ format: z.enum(["sse", "ndjson"]) }),
      z.strictObject({ format: z.enum(["openai", "vercel-ai"]), toolReports: z.boolean().optional() }),
    ])
    .optional(),
  session: session.optional(),
});

export type HttpConfig = z.output<typeof httpSchema>;
export type RequestConfig = z.output<typeof requestSchema>;
export type SessionConfig = z.output<typeof session>;
