import type { BodyOf, Member, ResponseOf, Role } from "../../model/api.ts";
import { found, Refusal } from "../refusal.ts";
import { change, type Scope, stamp } from "../scope.ts";
import { audit } from "./audit.ts";
import { OPERATOR_NAME } from "./authenticate.ts";
import { issueToken } from "./tokens.ts";

export async function listMembers({ records, actor }: Scope): Promise<Member[]> {
  return (await records.members.list(actor.workspaceId)).map(viewOf);
}

export function addMember(scope: Scope, request: BodyOf<"addMember">): Promise<ResponseOf<"addMember">> {
  return change(scope, (scope) => enrol(scope, request));
}

export async function enrol(
  scope: Scope,
  { name, role }: BodyOf<"addMember">,
): Promise<ResponseOf<"addMember">> {
  // The audit log names people, so no two may share a name.
  const taken = [OPERATOR_NAME, ...(await listMembers(scope)).map((member) => member.name)];
  if (taken.some((other) => other.toLowerCase() === name.toLowerCase())) {
    throw new Refusal("conflict", `the name "${name}" is taken.`);
  }
  const member = await scope.records.members.put({ ...stamp(scope), name, role });
  await audit(scope, "member.added", name, `as ${role}`);
  return {
    member: viewOf(member),
    token: await issueToken(scope, { name: "first token", memberId: member.id }),
  };
}

export function changeMember(scope: Scope, id: string, role: Role): Promise<Member> {
  return change(scope, async (scope) => {
    const member = found(await scope.records.members.get(scope.actor.workspaceId, id), "member");
    if (role !== "owner") await requireAnotherOwner(scope, member);
    await audit(scope, "member.changed", member.name, `from ${member.role} to ${role}`);
    return viewOf(await scope.records.members.put({ ...member, role }));
  });
}

export function removeMember(scope: Scope, id: string): Promise<void> {
  return change(scope, async (scope) => {
    const { records, actor } = scope;
    const member = found(await records.members.get(actor.workspaceId, id), "member");
    await requireAnotherOwner(scope, member);
    await records.tokens.deleteWhere(actor.workspaceId, ({ memberId }) => memberId === id);
    await records.members.delete(actor.workspaceId, id);
    await audit(scope, "member.removed", member.name);
  });
}

async function requireAnotherOwner(scope: Scope, leaving: Member): Promise<void> {
  if (leaving.role !== "owner" || scope.actor.isOperator) return;
  if ((await listMembers(scope)).some(({ id, role }) => role === "owner" && id !== leaving.id)) return;
  throw new Refusal("conflict", "a workspace needs an owner. Make another member one first.");
}

function viewOf({ id, name, role, createdAt }: Member): Member {
  return { id, name, role, createdAt };
}
