import type { BodyOf, IssuedToken, Token } from "../../model/api.ts";
import { UsageError } from "../../model/errors.ts";
import { found, Refusal } from "../refusal.ts";
import { type Actor, change, daysFromNow, type Scope, stamp } from "../scope.ts";
import { audit } from "./audit.ts";
import { hashOf, newSecret } from "./authenticate.ts";

export async function listTokens({ records, actor }: Scope): Promise<Token[]> {
  return (await records.tokens.list(actor.workspaceId)).filter((token) => manages(actor, token)).map(viewOf);
}

export function createToken(scope: Scope, request: BodyOf<"createToken">): Promise<IssuedToken> {
  const { memberId = scope.actor.memberId } = request;
  if (memberId === undefined) throw new UsageError("memberId: name the member whom the token is for.");
  if (!manages(scope.actor, { memberId }))
    throw new Refusal("forbidden", "only an owner issues tokens to others.");
  return change(scope, (scope) => issueToken(scope, { ...request, memberId }));
}

export async function issueToken(
  scope: Scope,
  { name, memberId, expiresInDays }: { name: string; memberId: string; expiresInDays?: number },
): Promise<IssuedToken> {
  const member = found(await scope.records.members.get(scope.actor.workspaceId, memberId), "member");
  const secret = newSecret("probity");
  const expiresAt = expiresInDays === undefined ? undefined : daysFromNow(scope, expiresInDays);
  const token = await scope.records.tokens.put({
    ...stamp(scope, hashOf(secret)),
    name,
    memberId,
    expiresAt,
  });
  await audit(scope, "token.issued", name, `for ${member.name}`);
  return { ...viewOf(token), secret };
}

export function revokeToken(scope: Scope, id: string): Promise<void> {
  return change(scope, async (scope) => {
    const { records, actor } = scope;
    const stored = await records.tokens.get(actor.workspaceId, id);
    const token = found(stored && manages(actor, stored) ? stored : undefined, "token");
    await records.tokens.delete(actor.workspaceId, id);
    await audit(scope, "token.revoked", token.name);
  });
}

function manages(actor: Actor, { memberId }: { memberId: string }): boolean {
  return actor.role === "owner" || actor.memberId === memberId;
}

function viewOf({ id, name, memberId, createdAt, expiresAt }: Token): Token {
  return { id, name, memberId, createdAt, expiresAt };
}
