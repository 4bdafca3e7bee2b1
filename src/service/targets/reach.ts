import { dirname } from "node:path";
import type { TargetCheck } from "../../model/api.ts";
import { LOCAL_TARGET } from "../../model/api-targets.ts";
import { DEFAULT_CONFIG_FILE } from "../../scan/config.ts";
import { diagnose, type Skips } from "../../scan/doctor.ts";
import type { ScanOptions } from "../../scan/plan.ts";
import type { Brief } from "../../store/service/documents.ts";
import { found, Refusal } from "../refusal.ts";
import type { Scope } from "../scope.ts";
import { standingOf } from "./authorization.ts";
import { localFile, optionsFor } from "./connect.ts";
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
  const target = await storedTarget(scope, id);
  const { authorized, authorization } = standingOf(scope, target);
  if (!authorized)
    throw new Refusal("conflict", `${target.name} is not authorized yet, so nothing is sent to it.`);
  const snapshot = { config: target.config, secrets: target.secrets, authorization };
  return { name: target.name, options: optionsFor(scope, workspaceId, snapshot), snapshot };
}

export async function checkTarget(scope: Scope, id: string): Promise<TargetCheck> {
  const diagnosis = await diagnose((await reachTarget(scope, id)).options);
  return { ...diagnosis, skips: countSkips(diagnosis.skips) };
}

export function countSkips(skips: Skips[]): TargetCheck["skips"] {
  return skips.map(({ reason, tests }) => ({ reason, count: tests.length }));
}
