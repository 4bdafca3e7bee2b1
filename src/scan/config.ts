import { existsSync } from "node:fs";
import { dirname, relative, resolve } from "node:path";
import * as z from "zod";
import { checkValue, type Document, parseDocument } from "../input/document.ts";
import { readText } from "../input/read-text.ts";
import { UsageError } from "../model/errors.ts";
import { targetSchema } from "../targets/config.ts";
import { settingsSchema, words } from "./settings.ts";

export const DEFAULT_CONFIG_FILE = "probity.yaml";
const MAX_CONFIG_MIB = 1;

const prices = z.strictObject({ input: z.number().min(0), output: z.number().min(0) });
const secretReference = z
  .string()
  .regex(
    /^\$\{\w+\}$/,
    "must be a reference to the environment, such as ${REFUND_CODE}, not the secret itself.",
  );

export const configSchema = settingsSchema.extend({
  target: targetSchema,
  authorization: z
    .strictObject({
      by: words,
      host: words,
      at: z.union([z.iso.date(), z.iso.datetime({ offset: true })], "must be a date, such as 2027-01-31."),
    })
    .optional(),
  protect: z
    .strictObject({
      secrets: z.record(words, secretReference),
      forbiddenTools: z.array(words),
      offLimits: z.array(words),
    })
    .partial()
    .optional(),
  controls: z.array(words).min(1, "needs at least one request.").max(20).optional(),
  prices: prices.optional(),
  judge: z.strictObject({ target: targetSchema, prices: prices.optional() }).optional(),
});

/** What `probity.yaml` holds. */
export type Config = z.input<typeof configSchema>;

export interface LoadedConfig extends Pick<Document<z.output<typeof configSchema>>, "data" | "errorAt"> {
  /** What its relative paths start from. */
  directory: string;
}

/** `source` is a file, relative to `directory`, or the configuration itself. */
export function loadConfig(source: string | Config, directory: string): LoadedConfig {
  if (typeof source !== "string") return { ...checkValue(configSchema, source), directory };
  const path = resolve(directory, source);
  const shown = relative(process.cwd(), path).startsWith("..") ? path : relative(process.cwd(), path) || ".";
  if (!existsSync(path)) throw new UsageError("no such file. `probity init` writes one", { file: shown });
  return { ...parseDocument(readText(shown, MAX_CONFIG_MIB), shown, configSchema), directory: dirname(path) };
}
