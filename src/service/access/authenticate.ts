import { hash, randomBytes } from "node:crypto";
import type { Route } from "../../model/api.ts";
import { ROLES } from "../../model/api-access.ts";
import { DEFAULT_WORKSPACE } from "../../store/tables.ts";
import { Refusal } from "../refusal.ts";
import type { Actor, Service } from "../scope.ts";

export const OPERATOR_NAME = "operator";

export function newSecret(prefix: "probity" | "share"): string {
  return `${prefix}_${randomBytes(32).toString("base64url")}`;
}

/** A secret is 256 random bits, so a fast hash is enough. */
export function hashOf(secret: string): string {
  return hash("sha256", secret);
}

/** Who holds this Bearer token, if they may use a route that `needs` this much. */
export async function authenticate(
  service: Service,
  operatorToken: string,
  secret: string,
  needs: Route["needs"],
): Promise<Actor> {
  const id = hashOf(secret);
  const actor: Actor | undefined =
    needs === "share"
      ? await linkHolder(service, id)
      : id === hashOf(operatorToken)
        ? { workspaceId: DEFAULT_WORKSPACE, name: OPERATOR_NAME, role: "owner", isOperator: true }
        : await tokenHolder(service, id);
  if (!actor) throw new Refusal("unauthenticated", "the token is missing, wrong, expired or revoked.");
  if (needs === "share") return actor;
  if (needs === "operator" ? actor.isOperator : ROLES.indexOf(actor.role) >= ROLES.indexOf(needs))
    return actor;
  throw new Refusal("forbidden", `this takes the ${needs} role, and you are a workspace's ${actor.role}.`);
}

async function tokenHolder(service: Service, id: string): Promise<Actor | undefined> {
  const token = await service.records.tokens.getFromAnyWorkspace(id);
  if (!token || hasExpired(service, token)) return undefined;
  const member = await service.records.members.get(token.workspaceId, token.memberId);
  return (
    member && { workspaceId: member.workspaceId, name: member.name, role: member.role, memberId: member.id }
  );
}

async function linkHolder(service: Service, id: string): Promise<Actor | undefined> {
  const share = await service.records.shares.getFromAnyWorkspace(id);
  if (!share || hasExpired(service, share)) return undefined;
  return { workspaceId: share.workspaceId, name: `link ${id}`, role: "viewer", sharedScanId: share.scanId };
}

function hasExpired({ now }: Service, { expiresAt }: { expiresAt?: string }): boolean {
  return expiresAt !== undefined && expiresAt <= now().toISOString();
}
