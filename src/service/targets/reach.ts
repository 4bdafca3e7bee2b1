import { dirname } from "node:path";
import type { TargetCheck } from "../../model/api.ts";
import { LOCAL_TARGET } from "../../model/api-targets.ts";
import { DEFAULT_CONFIG_FILE } from "../../scan/config.ts";
import { diagnose, type Skips } from "../../scan/doctor.ts";
import type { ScanOptions } from "../../scan/plan.ts";
import type { Entry } from "../../store/service/collection.ts";
import type { Brief, StoredTarget } from "../../store/service/documents.ts";
import { found, Refusal } from "../refusal.ts";
import { change, type Scope } from "../scope.ts";
import { standingOf } from "./authorization.ts";
import { inspectMemberConfig, localFile, optionsFor } from "./connect.ts";
import { storedTarget } from "./targets.ts";

/** The way to an authorized target. Nothing is sent to a target but through this. */
export interface Reach {
  name: string;
  options: ScanOptions;
  snapshot?: Brief["target"];
}

export async function reachTarget(scope: Scope, id: string): Promise<Reach> {
  const { workspaceId } = scope.actor;
  if (id === LOCAL_TARGET) {
    const directory = dirname(found(localFile(scope, workspaceId), "target"));
    return {
      name: DEFAULT_CONFIG_FILE,
      options: { ...optionsFor(scope, workspaceId, undefined), directory },
    };
  }
  const stored = await storedTarget(scope, id);
  const target = standingOf(scope, stored).authorized ? await withEveryOrigin(scope, stored) : stored;
  const { authorized, authorization } = standingOf(scope, target);
  if (!authorized)
    throw new Refusal("conflict", `${target.name} is not authorized yet, so nothing is sent to it.`);
  const snapshot = { config: target.config, secrets: target.secrets, authorization };
  return { name: target.name, options: optionsFor(scope, workspaceId, snapshot), snapshot };
}

/**
 * An earlier version, or a single user's server, may have stored a target without its token URL's origin.
 * What was missing is stored too, so that the target shows where its proof is wanted.
 */
async function withEveryOrigin(scope: Scope, target: Entry<StoredTarget>): Promise<Entry<StoredTarget>> {
  const { workspaceId, id, config, secrets } = target;
  const { origins } = await inspectMemberConfig(scope, config, scope.vault.open(workspaceId, secrets));
  if (origins.every((origin) => target.origins.includes(origin))) return target;
  await change(scope, async (scope) => {
    const latest = await storedTarget(scope, id);
    // An edit seals the secrets afresh, and has found its own origins.
    if (latest.secrets === secrets) await scope.records.targets.put({ ...latest, origins });
  });
  return { ...target, origins };
}

export async function checkTarget(scope: Scope, id: string): Promise<TargetCheck> {
  const diagnosis = await diagnose((await reachTarget(scope, id)).options);
  return { ...diagnosis, skips: countSkips(diagnosis.skips) };
}

export function countSkips(skips: Skips[]): TargetCheck["skips"] {
  return skips.map(({ reason, tests }) => ({ reason, count: tests.length }));
}
