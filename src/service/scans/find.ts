import type { Page, ScanItem } from "../../model/api.ts";
import type { Paging } from "../../model/api-parts.ts";
import type { ReportSource } from "../../model/report.ts";
import { redact } from "../../report/redact.ts";
import { summariseReport } from "../../score/build-report.ts";
import type { ScanEntry } from "../../store/service/catalogue.ts";
import { found } from "../refusal.ts";
import type { Scope } from "../scope.ts";

/** Every use of a scan starts here, which is what keeps it inside its workspace. */
export async function findEntry({ records, actor }: Scope, id: string): Promise<ScanEntry> {
  return found(await records.catalogue.get(actor.workspaceId, id), "scan");
}

/** The holder of a share link gets it without the target's words. Not for use inside a `change`. */
export async function openScan(scope: Scope, id: string): Promise<ReportSource & { entry: ScanEntry }> {
  const entry = await findEntry(scope, id);
  const source = await scope.reports.get(entry);
  return { ...(scope.actor.sharedScanId === undefined ? source : redact(source)), entry };
}

export async function listScans(scope: Scope, query: Paging & { series?: string }): Promise<Page<ScanItem>> {
  const { items: entries, total } = await scope.records.catalogue.list(scope.actor.workspaceId, query);
  const items: ScanItem[] = [];
  for (const entry of entries) items.push(await itemOf(scope, entry));
  return { items, total };
}

export async function itemOf({ reports }: Scope, entry: ScanEntry): Promise<ScanItem> {
  return { ...(entry.summary ?? summariseReport((await reports.get(entry)).report)), ...entry.origin };
}
