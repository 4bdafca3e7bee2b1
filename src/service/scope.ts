import { randomBytes } from "node:crypto";
import type { Logger } from "pino";
import type { Role } from "../model/api.ts";
import type { StoredWorkspace } from "../store/service/documents.ts";
import type { Records } from "../store/service/records.ts";
import { found } from "./refusal.ts";
import type { ReportCache } from "./scans/report-cache.ts";
import type { Network } from "./targets/network.ts";
import type { Vault } from "./vault.ts";
import type { Queue } from "./work/queue.ts";

/** What every use case works with. */
export interface Service {
  records: Records;
  queue: Queue;
  vault: Vault;
  network: Network;
  reports: ReportCache;
  /** The data folder. */
  home: string;
  log: Logger;
  now: () => Date;
  /** The user's own folders and environment. A shared server has none to lend. */
  local?: { directory: string; env: NodeJS.ProcessEnv };
}

export interface Actor {
  workspaceId: string;
  name: string;
  role: Role;
  /** Absent for the operator and for a schedule. */
  memberId?: string;
  isOperator?: boolean;
  /** For the holder of a share link: the one scan that it shows. */
  sharedScanId?: string;
}

/** The service as one actor uses it. */
export interface Scope extends Service {
  actor: Actor;
}

/** Runs `work` in a transaction, while no other change is made to the actor's workspace. */
export function change<T>(
  scope: Scope,
  work: (scope: Scope, workspace: StoredWorkspace) => Promise<T>,
): Promise<T> {
  return scope.records.transaction(async (records) =>
    work({ ...scope, records }, found(await records.workspaces.lock(scope.actor.workspaceId), "workspace")),
  );
}

/** The service acting by itself in a workspace. */
export function actingAs(service: Service, workspaceId: string, name: string): Scope {
  return { ...service, actor: { workspaceId, name, role: "member" } };
}

export function newId(): string {
  return randomBytes(8).toString("hex");
}

/** What every new entry of a collection starts with. */
export function stamp(
  { actor, now }: Scope,
  id = newId(),
): { workspaceId: string; id: string; createdAt: string } {
  return { workspaceId: actor.workspaceId, id, createdAt: now().toISOString() };
}

export function daysFromNow({ now }: Service, days: number): string {
  return new Date(now().getTime() + days * 86_400_000).toISOString();
}
