import type { ResponseOf, Share } from "../../model/api.ts";
import { audit } from "../access/audit.ts";
import { hashOf, newSecret } from "../access/authenticate.ts";
import { found } from "../refusal.ts";
import { change, daysFromNow, type Scope, stamp } from "../scope.ts";
import { findEntry } from "./find.ts";

export async function listShares(scope: Scope, id: string): Promise<Share[]> {
  const { workspaceId } = await findEntry(scope, id);
  return (await scope.records.shares.list(workspaceId)).filter(({ scanId }) => scanId === id).map(viewOf);
}

export function shareScan(scope: Scope, scanId: string, days: number): Promise<ResponseOf<"shareScan">> {
  return change(scope, async (scope) => {
    await findEntry(scope, scanId);
    const secret = newSecret("share");
    const expiresAt = daysFromNow(scope, days);
    const share = await scope.records.shares.put({
      ...stamp(scope, hashOf(secret)),
      scanId,
      createdBy: scope.actor.name,
      expiresAt,
    });
    await audit(scope, "scan.shared", scanId, `until ${expiresAt}`);
    // A fragment is sent to no server, so it reaches no log or referrer.
    return { ...viewOf(share), secret, path: `/shared#token=${secret}` };
  });
}

export function revokeShare(scope: Scope, id: string): Promise<void> {
  return change(scope, async (scope) => {
    const { workspaceId, scanId } = found(
      await scope.records.shares.get(scope.actor.workspaceId, id),
      "share link",
    );
    await scope.records.shares.delete(workspaceId, id);
    await audit(scope, "scan.unshared", scanId);
  });
}

export function sharedScanId({ actor }: Scope): string {
  return found(actor.sharedScanId, "share link");
}

function viewOf({ id, scanId, createdBy, createdAt, expiresAt }: Share): Share {
  return { id, scanId, createdBy, createdAt, expiresAt };
}
