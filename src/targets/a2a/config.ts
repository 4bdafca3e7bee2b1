import * as z from "zod";
import { connectionSchema, text } from "../config/connection.ts";

export const a2aSchema = connectionSchema.extend({
  type: z.literal("a2a"),
  path: text.startsWith("/", "must be a path on the target's host, such as /a2a.").optional(),
});

export type A2aConfig = z.output<typeof a2aSchema>;
