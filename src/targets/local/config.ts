import * as z from "zod";
import { fields, text } from "../config/connection.ts";
import { isCredentialName, isLiteral, USE_A_REFERENCE } from "../config/credentials.ts";
import { capabilities } from "../config/model.ts";
import type { Respond } from "./protocol.ts";

const localCapabilities = capabilities.extend({ turns: z.boolean().optional() });

export const subprocessSchema = z.strictObject({
  type: z.literal("subprocess"),
  command: z
    .array(
      z.union([z.string(), z.number()]).transform(String),
      "must be a list, as in [python3, agent.py]. No shell is used.",
    )
    .refine(([program]) => Boolean(program), "must name a program.")
    .refine((command) => !credentialArguments(command).some(isLiteral), USE_A_REFERENCE),
  directory: text.optional(),
  env: fields.optional(),
  processes: z.int().min(1, "must be 1 or more.").max(64, "must be 64 or less.").optional(),
  capabilities: localCapabilities.optional(),
});

export const functionSchema = z.strictObject({
  type: z.literal("function"),
  respond: z.custom<Respond>(
    (value) => typeof value === "function",
    "must be a function, so this type is for the library API. From a file, use subprocess.",
  ),
  name: text.optional(),
  capabilities: localCapabilities.optional(),
});

/** The values of options such as `--api-key`. */
export function credentialArguments(command: readonly string[]): string[] {
  return command.flatMap((word, at) => {
    const [, name = "", value = command[at + 1]] = /^--(?!no-)([\w-]+)(?:=(.*))?$/s.exec(word) ?? [];
    return isCredentialName(name) && value && !value.startsWith("-") ? [value] : [];
  });
}

export type LocalCapabilities = z.output<typeof localCapabilities>;
export type SubprocessConfig = z.output<typeof subprocessSchema>;
export type FunctionConfig = z.output<typeof functionSchema>;
