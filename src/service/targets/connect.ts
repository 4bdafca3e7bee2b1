import { existsSync } from "node:fs";
import { join } from "node:path";
import type { TargetInfo } from "../../model/target.ts";
import { DEFAULT_CONFIG_FILE, type LoadedConfig } from "../../scan/config.ts";
import type { ScanOptions, Surroundings } from "../../scan/plan.ts";
import type { Brief, StoredTarget } from "../../store/service/documents.ts";
import { DEFAULT_WORKSPACE } from "../../store/tables.ts";
import { createTarget } from "../../targets/create.ts";
import { Refusal } from "../refusal.ts";
import type { Service } from "../scope.ts";
import { parseMemberConfig } from "./member-config.ts";

export type Secrets = Record<string, string>;

export const PROXY_VARIABLE = /_proxy$/i;

/** A member's configuration sees its own secrets, and of the server's environment only a single user's proxy. */
function surroundingsOf({ network, local, now }: Service, secrets: Secrets): Surroundings {
  const proxies = Object.entries(local?.env ?? {}).filter(([name]) => PROXY_VARIABLE.test(name));
  return {
    ...network.guard(),
    env: { ...Object.fromEntries(proxies), ...secrets },
    credentials: Object.values(secrets),
    now,
  };
}

/** What `planScan` needs to reach a stored target or, without one, a configuration file. */
export function optionsFor(service: Service, workspaceId: string, target: Brief["target"]): ScanOptions {
  if (target) {
    const config = { ...parseMemberConfig(target.config).data, authorization: target.authorization };
    return { ...surroundingsOf(service, service.vault.open(workspaceId, target.secrets)), config };
  }
  if (!service.local)
    throw new Refusal("conflict", "a shared server reads no configuration file. Use the command line.");
  return { ...service.network.guard(), env: service.local.env, now: service.now };
}

/** The probity.yaml of a single user's folder, if there is one. */
export function localFile({ local }: Service, workspaceId: string): string | undefined {
  const file =
    local && workspaceId === DEFAULT_WORKSPACE ? join(local.directory, DEFAULT_CONFIG_FILE) : undefined;
  return file !== undefined && existsSync(file) ? file : undefined;
}

/** Checks a configuration without sending anything. The target comes first, then any judge. */
export async function inspect(
  { data, directory, errorAt }: LoadedConfig,
  { env = {}, ...surroundings }: Surroundings,
): Promise<[TargetInfo, ...TargetInfo[]]> {
  const infoOf = async (config: typeof data.target, at: string[]): Promise<TargetInfo> => {
    const context = { ...surroundings, env, directory };
    const target = await createTarget(config, {
      ...context,
      errorAt: (path, cause) => errorAt([...at, ...path], cause),
    });
    await target.close();
    return target.info;
  };
  const info = await infoOf(data.target, ["target"]);
  return data.judge ? [info, await infoOf(data.judge.target, ["judge", "target"])] : [info];
}

/** Checks a member's configuration, and finds the origins that must be authorized. */
export async function inspectMemberConfig(
  service: Service,
  config: string,
  secrets: Secrets,
): Promise<Pick<StoredTarget, "info" | "origins">> {
  const surroundings = surroundingsOf(service, secrets);
  // On a shared server every address that a scan would call needs proof, an OAuth server's among them.
  const called: string[] = [];
  const admit = (url: URL): void => {
    surroundings.admit?.(url);
    called.push(url.origin);
  };
  const infos = await inspect(
    { ...parseMemberConfig(config), directory: "" },
    service.local ? surroundings : { ...surroundings, admit },
  );
  return { info: infos[0], origins: [...new Set([...infos.map(originOf), ...called])] };
}

/** Over HTTP, which is where a proof is fetched. */
function originOf({ address }: TargetInfo): string {
  return new URL(address.replace(/^ws/, "http")).origin;
}
