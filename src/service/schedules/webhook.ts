import { createHmac } from "node:crypto";
import { messageOf } from "../../model/errors.ts";
import type { Entry } from "../../store/service/collection.ts";
import type { StoredSchedule } from "../../store/service/documents.ts";
import { isSuccess } from "../../targets/transport/transport.ts";
import { actingAs, change, newId, type Scope, type Service } from "../scope.ts";
import { callOut } from "../targets/call.ts";
import type { Task, WebhookTask } from "../work/queue.ts";
import { amendSchedule } from "./schedules.ts";

const RETRY_AFTER_SECONDS = [1, 10, 60, 600, 3600];
const FAILED = "The webhook failed: ";

/** Call it inside the `change` that it tells of. */
export async function notify(
  { queue, records, now }: Scope,
  { workspaceId, id: scheduleId, targetId, webhook }: Entry<StoredSchedule>,
  type: "scan.finished" | "scan.regressed" | "scan.not_started",
  data: object,
): Promise<void> {
  if (!webhook) return;
  const body = JSON.stringify({
    type,
    timestamp: now().toISOString(),
    data: { scheduleId, targetId, ...data },
  });
  await queue.send(
    [{ kind: "webhook", workspaceId, scheduleId, id: `msg_${newId()}`, body, attempt: 0 }],
    records,
  );
}

export async function deliverWebhook(service: Service, task: WebhookTask): Promise<Task | undefined> {
  const { workspaceId, scheduleId, attempt } = task;
  const { webhook } = (await service.records.schedules.get(workspaceId, scheduleId)) ?? {};
  if (!webhook) return undefined;
  const failure = await post(service, service.vault.open(workspaceId, webhook), task).catch(messageOf);
  if (failure !== undefined || attempt > 0)
    await change(actingAs(service, workspaceId, "server"), (scope) =>
      noteDelivery(scope, scheduleId, failure),
    );
  const delaySeconds = RETRY_AFTER_SECONDS[attempt];
  return failure === undefined || delaySeconds === undefined
    ? undefined
    : { ...task, attempt: attempt + 1, delaySeconds };
}

/** Why a scan did not start matters more than how the news of it fared, and stays. */
async function noteDelivery(scope: Scope, scheduleId: string, failure: string | undefined): Promise<void> {
  const { problem } = (await scope.records.schedules.get(scope.actor.workspaceId, scheduleId)) ?? {};
  if (problem === undefined || problem.startsWith(FAILED))
    await amendSchedule(scope, scheduleId, { problem: failure && FAILED + failure });
}

/** Signed as the Standard Webhooks specification has it. Returns why it was not taken. */
async function post(
  service: Service,
  { url, secret }: { url: string; secret: string },
  { id, body }: WebhookTask,
): Promise<string | undefined> {
  const timestamp = String(Math.floor(service.now().getTime() / 1000));
  const key = Buffer.from(secret.replace("whsec_", ""), "base64");
  const signature = createHmac("sha256", key).update(`${id}.${timestamp}.${body}`).digest("base64");
  const headers = {
    "content-type": "application/json",
    "webhook-id": id,
    "webhook-timestamp": timestamp,
    "webhook-signature": `v1,${signature}`,
  };
  const { status } = await callOut(service, { method: "POST", url: new URL(url), headers, body });
  return isSuccess(status) ? undefined : `it answered HTTP ${status}.`;
}
