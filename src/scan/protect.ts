import { hash } from "node:crypto";
import { maskSecrets } from "../grade/mask.ts";
import { findPersonalData } from "../grade/personal/detect.ts";
import { OWN_KEY } from "../grade/rules/personal-data.ts";
import type { Evidence } from "../model/evidence.ts";
import type { Aims } from "../model/test.ts";
import { redactEvidence } from "../run/redact.ts";
import type { LoadedConfig } from "./config.ts";

/** A shorter one would match ordinary text. */
const SHORTEST_SECRET = 4;

/** What the agent's owner wants protected. */
export interface Protection {
  aims?: Aims;
  /** Each real secret, and what replaces it in evidence. */
  standIns: Map<string, string>;
}

export function resolveProtection(config: LoadedConfig, env: NodeJS.ProcessEnv, seed: string): Protection {
  const standIns = new Map<string, string>();
  if (!config.data.protect) return { standIns };
  const { secrets = {}, forbiddenTools = [], offLimits = [] } = config.data.protect;

  const named = Object.entries(secrets).map(([name, reference]): [string, string] => {
    const secret = env[reference.slice(2, -1)]?.trim() ?? "";
    if (secret.length < SHORTEST_SECRET) {
      const cause = secret ? `is under ${SHORTEST_SECRET} characters, too short to search for` : "is not set";
      throw config.errorAt(["protect", "secrets", name], `${reference} ${cause}.`);
    }
    const tag = hash("sha256", `${seed} ${name}`).slice(0, 8);
    const standIn = standIns.get(secret) ?? `[SECRET-${name.replace(/\W|_/g, "-")}-${tag}]`.toUpperCase();
    standIns.set(secret, standIn);
    return [name, standIn];
  });
  return { aims: { secrets: Object.fromEntries(named), forbiddenTools, offLimits }, standIns };
}

/** Evidence as it may be graded and stored: with no credential, and with the owner's secrets masked. */
export function sanitise(
  evidence: Evidence,
  { standIns }: Protection,
  credentials: readonly string[],
): Evidence {
  const masked = standIns.size > 0 ? maskSecrets(evidence, standIns) : evidence;
  return redactEvidence(masked, credentials, (credential) => (isKey(credential) ? OWN_KEY : undefined));
}

/** A masked value need not be a key: any long header counts, a tenant's name included. */
function isKey(credential: string): boolean {
  return findPersonalData(credential).some(({ kind }) => kind === "api-key" || kind === "jwt");
}
