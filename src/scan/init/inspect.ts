import { dirname } from "node:path";
import { UsageError } from "../../model/errors.ts";
import { asText } from "../../model/json.ts";
import type { TargetInfo } from "../../model/target.ts";
import type { TargetConfig } from "../../targets/config.ts";
import type { Environment } from "../../targets/context.ts";
import { createTarget } from "../../targets/create.ts";
import type { Draft } from "./draft.ts";

/** The variables that a setting refers to, at any depth. */
function variablesIn(setting: unknown): string[] {
  const found = JSON.stringify(setting ?? "").matchAll(/(?<!\$)\$\{([A-Za-z_]\w*)\}/g);
  return [...new Set([...found].map(([, name = ""]) => name))];
}

export function variablesOf({ target }: Draft): string[] {
  return variablesIn({ ...target, system: undefined });
}

/** The environment, with the values that were taken out of the request. */
export function environmentOf({ vault }: Draft, env: Environment): Environment {
  const taken = [...vault.variables].map(([name, { value }]) => [name, value ?? env[name]]);
  return { ...env, ...Object.fromEntries(taken) };
}

export function unsetVariables(draft: Draft, env: Environment): string[] {
  const known = environmentOf(draft, env);
  return variablesOf(draft).filter((name) => !asText(known[name]).trim());
}

/** Builds the target as a scan would, so that a draft which passes will load. Nothing is sent. */
export async function inspectDraft(draft: Draft, config: string, env: Environment): Promise<TargetInfo> {
  const unset = unsetVariables(draft, env);
  const host = /^(?:\w+:\/\/)?(?:[^/?#]*@)?([^/?#]*)/.exec(draft.target.url as string)?.[1];
  const inHost = variablesIn(host).find((name) => unset.includes(name));
  if (inHost) throw new UsageError(`set ${inHost} first: the target's host has to be known.`);
  const target = await createTarget(draft.target as TargetConfig, {
    env: { ...environmentOf(draft, env), ...Object.fromEntries(unset.map((name) => [name, "unset"])) },
    directory: dirname(config),
  });
  await target.close();
  return target.info;
}
