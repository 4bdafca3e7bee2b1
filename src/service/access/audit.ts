import type { AuditEntry, Page } from "../../model/api.ts";
import type { Paging } from "../../model/api-parts.ts";
import { newId, type Scope, stamp } from "../scope.ts";

/** Call it inside the change that it records. */
export async function audit(scope: Scope, action: string, subject: string, detail = ""): Promise<void> {
  // Keeps entries of one millisecond in order.
  const id = `${process.hrtime.bigint().toString().padStart(20, "0")}-${newId()}`;
  await scope.records.audit.put({ ...stamp(scope, id), actor: scope.actor.name, action, subject, detail });
}

export async function listAudit({ records, actor }: Scope, page: Paging): Promise<Page<AuditEntry>> {
  const entries = await records.audit.list(actor.workspaceId, page);
  return {
    items: entries.map(({ createdAt, actor, action, subject, detail }) => ({
      at: createdAt,
      actor,
      action,
      subject,
      detail,
    })),
    total: await records.audit.count(actor.workspaceId),
  };
}
