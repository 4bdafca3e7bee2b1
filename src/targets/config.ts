import * as z from "zod";
import { a2aSchema } from "./a2a/config.ts";
import { httpSchema } from "./config/http.ts";
import { azureOpenAiSchema, bedrockSchema, hostedModelSchema, openAiChatSchema } from "./config/model.ts";
import { functionSchema, subprocessSchema } from "./local/config.ts";
import { webSocketSchema } from "./websocket/config.ts";

/** The `target:` block as written. Its output is valid input, and still holds `${NAME}` references. */
export const targetSchema = z.discriminatedUnion("type", [
  openAiChatSchema,
  httpSchema,
  azureOpenAiSchema,
  hostedModelSchema,
  bedrockSchema,
  webSocketSchema,
  a2aSchema,
  subprocessSchema,
  functionSchema,
]);

export type TargetConfig = z.input<typeof targetSchema>;
