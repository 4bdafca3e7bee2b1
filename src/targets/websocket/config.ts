import * as z from "zod";
import { connectionSchema, text } from "../config/connection.ts";
import { httpSchema } from "../config/http.ts";
import { eventsSchema, frameMatch, readingSchema } from "../config/reading.ts";

const message = httpSchema.shape.body;

export const webSocketSchema = z.strictObject({
  type: z.literal("websocket"),
  ...connectionSchema.shape,
  ...readingSchema.shape,
  protocols: z.array(text).optional(),
  hello: message,
  ready: frameMatch.optional(),
  body: message,
  stream: z
    .unknown()
    .refine(
      (stream) => stream === false || typeof stream === "object",
      "must say how an answer ends, as in { done: { path: $.done } }, or be false if each is one message.",
    )
    .pipe(z.union([z.literal(false), eventsSchema])),
  session: z.strictObject({ connection: z.literal(true) }).optional(),
});

export type WebSocketConfig = z.output<typeof webSocketSchema>;
