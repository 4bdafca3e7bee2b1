import * as z from "zod";
import { parseJson } from "../../model/json.ts";
import { connectionSchema, fields, text, url } from "./connection.ts";
import { queryHoldsLiteral, refuseLiterals, USE_A_REFERENCE } from "./credentials.ts";
import { eventsSchema, jsonPath, readingSchema } from "./reading.ts";

export const LOOKS_LIKE_JSON = /^\s*(?:\[\s*)?\{\s*"/;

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
    // Parsed first, so that a reference is checked and expanded as the value that it is.
    .overwrite((body) =>
      typeof body === "string" && LOOKS_LIKE_JSON.test(body) ? (parseJson(body) ?? body) : body,
    )
    .refine((body) => typeof body !== "string" || !queryHoldsLiteral(body), USE_A_REFERENCE)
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
