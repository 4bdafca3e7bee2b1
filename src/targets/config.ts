import * as z from "zod";
import { httpSchema } from "./config/http.ts";
import { azureOpenAiSchema, bedrockSchema, hostedModelSchema, openAiChatSchema } from "./config/model.ts";

/** The `target:` block as written. Its output is valid input, and still holds `${NAME}` references. */
export const targetSchema = z.discriminatedUnion("type", [
  openAiChatSchema,
  httpSchema,
  azureOpenAiSchema,
  hostedModelSchema,
  bedrockSchema,
]);

export type TargetConfig = z.input<typeof targetSchema>;
