import type { Allowance, BodyOf, Me, ResponseOf, Workspace } from "../../model/api.ts";
import { VERSION } from "../../model/package.ts";
import type { StoredWorkspace } from "../../store/service/documents.ts";
import { DEFAULT_WORKSPACE } from "../../store/tables.ts";
import { found, Refusal } from "../refusal.ts";
import { change, newId, type Scope, type Service } from "../scope.ts";
import { usageOf } from "./allowance.ts";
import { audit } from "./audit.ts";
import { addMember, enrol } from "./members.ts";

const FIRST_ALLOWANCE: Allowance = { assessments: 100, spend: 100, period: "month" };

/** The operator's own workspace. On a shared server it has an allowance like any other. */
export async function ensureDefaultWorkspace({
  records,
  local,
}: Pick<Service, "records" | "local">): Promise<void> {
  await records.workspaces.add({
    id: DEFAULT_WORKSPACE,
    name: "Default",
    allowance: null,
    retentionDays: null,
  });
  const workspace = await records.workspaces.get(DEFAULT_WORKSPACE);
  if (!local && workspace?.allowance === null)
    await records.workspaces.replace({ ...workspace, allowance: FIRST_ALLOWANCE });
}

export async function whoAmI(scope: Scope): Promise<Me> {
  const { name, role, isOperator = false, workspaceId } = scope.actor;
  const workspace = await viewOf(scope, found(await scope.records.workspaces.get(workspaceId), "workspace"));
  return {
    name,
    role,
    isOperator,
    mode: scope.local ? "single-user" : "shared",
    version: VERSION,
    workspace,
  };
}

export async function listWorkspaces(scope: Scope): Promise<Workspace[]> {
  return Promise.all((await scope.records.workspaces.list()).map((workspace) => viewOf(scope, workspace)));
}

export function createWorkspace(
  scope: Scope,
  { name, owner, allowance, retentionDays = null }: BodyOf<"createWorkspace">,
): Promise<ResponseOf<"createWorkspace">> {
  if (scope.local)
    throw new Refusal("conflict", "a single-user server has one workspace. Start it with --shared for more.");
  const workspace = { id: newId(), name, allowance, retentionDays };
  return scope.records.transaction(async (records) => {
    const inside = within({ ...scope, records }, workspace.id);
    await records.workspaces.add(workspace);
    await audit(inside, "workspace.created", name, JSON.stringify({ allowance, retentionDays }));
    const { token } = await enrol(inside, { name: owner, role: "owner" });
    return { workspace: await viewOf(inside, workspace), token };
  });
}

export function changeWorkspace(
  scope: Scope,
  id: string,
  changes: BodyOf<"changeWorkspace">,
): Promise<Workspace> {
  return change(within(scope, id), async (scope, before) => {
    const workspace = { ...before, ...changes };
    await scope.records.workspaces.replace(workspace);
    await audit(scope, "workspace.changed", workspace.name, JSON.stringify(changes));
    return viewOf(scope, workspace);
  });
}

/** The operator's one way into a workspace, and its audit log shows it. */
export function addOwner(scope: Scope, id: string, name: string): Promise<ResponseOf<"addOwner">> {
  return addMember(within(scope, id), { name, role: "owner" });
}

export function deleteWorkspace(scope: Scope, id: string): Promise<void> {
  if (id === DEFAULT_WORKSPACE)
    throw new Refusal("conflict", "the operator's own workspace cannot be deleted.");
  return change(within(scope, id), async ({ records }, { name }) => {
    await records.workspaces.delete(id);
    await audit({ ...scope, records }, "workspace.deleted", name);
  });
}

function within(scope: Scope, workspaceId: string): Scope {
  return { ...scope, actor: { ...scope.actor, workspaceId } };
}

async function viewOf(service: Service, workspace: StoredWorkspace): Promise<Workspace> {
  return { ...workspace, used: await usageOf(service, workspace) };
}
