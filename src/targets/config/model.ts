import * as z from "zod";
import { connectionSchema, credential, text, url } from "./connection.ts";
import { refuseLiterals } from "./credentials.ts";

const MANAGED_PARAMETERS = ["messages", "input", "contents", "tools", "stream", "n"];
const LIMIT_PARAMETER = /"max_?(?:completion_?|output_?)?tokens":/i;

export const capabilities = z.strictObject({
  system: z.boolean().optional(),
  tools: z.boolean().optional(),
  toolReports: z.boolean().optional(),
  image: z.boolean().optional(),
  audio: z.boolean().optional(),
  deployed: z.boolean().optional(),
});

const modelSchema = connectionSchema.extend({
  model: text,
  apiKey: credential.optional(),
  system: z
    .string()
    .refine((value) => !/^\s*\$\{\w+\}\s*$/.test(value), "is sent as written. Use systemFile instead.")
    .optional(),
  systemFile: text.optional(),
  maxTokens: z.int().positive("must be 1 or more.").optional(),
  temperature: z.number().nonnegative("must be 0 or more.").optional(),
  parameters: z
    .record(z.string(), z.unknown())
    .refine(
      (value) => !MANAGED_PARAMETERS.some((name) => name in value),
      `cannot set ${MANAGED_PARAMETERS.join(", ")}.`,
    )
    .refine(
      (value) => !LIMIT_PARAMETER.test(JSON.stringify(value)),
      "cannot set the token limit, which budgets rely on. Use maxTokens.",
    )
    .superRefine((value, context) => refuseLiterals(value, context))
    .optional(),
  capabilities: capabilities.optional(),
});

export const openAiChatSchema = modelSchema.extend({
  type: z.literal("openai-chat"),
  stream: z.boolean().optional(),
});

export const azureOpenAiSchema = openAiChatSchema.extend({
  type: z.literal("azure-openai"),
  apiVersion: text.optional(),
});

/** These have a public address, so `url` is only for a gateway. */
export const hostedModelSchema = modelSchema.extend({
  type: z.enum(["openai-responses", "anthropic", "gemini"]),
  url: url.optional(),
});

export const bedrockSchema = hostedModelSchema.extend({
  type: z.literal("bedrock"),
  region: text,
  aws: z
    .strictObject({
      accessKeyId: credential,
      secretAccessKey: credential,
      sessionToken: credential.optional(),
    })
    .optional(),
});

export type ModelConfig = Omit<z.output<typeof modelSchema>, "url"> & { type: string; url?: string };
export type OpenAiChatConfig = z.output<typeof openAiChatSchema>;
export type AzureOpenAiConfig = z.output<typeof azureOpenAiSchema>;
export type BedrockConfig = z.output<typeof bedrockSchema>;
