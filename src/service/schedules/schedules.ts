import { randomBytes } from "node:crypto";
import { Cron } from "croner";
import type { BodyOf, ResponseOf, Schedule } from "../../model/api.ts";
import { messageOf, UsageError } from "../../model/errors.ts";
import type { StoredSchedule } from "../../store/service/documents.ts";
import { audit } from "../access/audit.ts";
import { found } from "../refusal.ts";
import { previewScan } from "../scans/start.ts";
import { change, type Scope, stamp } from "../scope.ts";

export async function listSchedules({ records, actor }: Scope): Promise<Schedule[]> {
  return (await records.schedules.list(actor.workspaceId)).map(viewOf);
}

export async function addSchedule(
  scope: Scope,
  { targetId, cron, profile, webhookUrl }: BodyOf<"addSchedule">,
): Promise<ResponseOf<"addSchedule">> {
  await previewScan(scope, { targetId, profile });
  const nextAt = nextTime(cron, scope.now());
  if (nextAt === undefined) throw new UsageError("cron: that time never comes.");
  const url = webhookUrl === undefined ? undefined : new URL(webhookUrl);
  if (url) scope.network.guard().admit?.(url);
  const secret = url && `whsec_${randomBytes(32).toString("base64")}`;
  return change(scope, async (scope) => {
    const schedule = await scope.records.schedules.put({
      ...stamp(scope),
      targetId,
      cron,
      profile,
      nextAt,
      createdBy: scope.actor.name,
      webhookHost: url?.host,
      webhook: url && scope.vault.seal(scope.actor.workspaceId, { url, secret }),
    });
    await audit(scope, "schedule.added", schedule.id, `${cron} for target ${targetId}`);
    return { ...viewOf(schedule), webhookSecret: secret };
  });
}

/** Call it inside a `change`. A schedule that was deleted meanwhile stays deleted. */
export async function amendSchedule(
  { records, actor }: Scope,
  id: string,
  changes: Partial<StoredSchedule>,
): Promise<void> {
  const schedule = await records.schedules.get(actor.workspaceId, id);
  if (schedule) await records.schedules.put({ ...schedule, ...changes });
}

export function deleteSchedule(scope: Scope, id: string): Promise<void> {
  return change(scope, async (scope) => {
    const { workspaceId } = found(await scope.records.schedules.get(scope.actor.workspaceId, id), "schedule");
    await scope.records.schedules.delete(workspaceId, id);
    await audit(scope, "schedule.deleted", id);
  });
}

export function nextTime(cron: string, after: Date): string | undefined {
  if (cron.split(/\s+/).length !== 5) throw new UsageError('cron: must have five fields, as in "0 3 * * 1".');
  try {
    return new Cron(cron, { utcOffset: 0 }).nextRun(after)?.toISOString();
  } catch (error) {
    throw new UsageError(`cron: ${messageOf(error)}`);
  }
}

function viewOf({
  id,
  targetId,
  cron,
  profile,
  webhookHost,
  createdBy,
  nextAt,
  lastScanId,
  problem,
}: Schedule): Schedule {
  return { id, targetId, cron, profile, webhookHost, createdBy, nextAt, lastScanId, problem };
}
