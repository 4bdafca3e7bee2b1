import { expect, it } from "vitest";
import { deliverWebhook } from "../../src/service/schedules/webhook.ts";
import { serve } from "../support/server.ts";
import { agent, ALLOWANCE, startShared, until } from "./support.ts";

it("keeps the reason why a scan did not start, however its webhook fares", async () => {
  let [ahead, status] = [0, 200];
  const server = await startShared({ now: () => new Date(Date.now() + ahead) });
  const hook = await serve((_, response) => response.writeHead(status).end());
  const owner = await server.operator.addWorkspace({ ...ALLOWANCE, assessments: 0 });
  const { id: targetId } = await owner.addTarget((await agent()).config);
  const schedule = await owner.post("/schedules", { targetId, cron: "0 3 * * *", webhookUrl: hook.url });
  const workspaceId = (await owner.get("/me")).workspace.id;
  async function problemAfter(answer, attempt) {
    status = answer;
    const task = { kind: "webhook", workspaceId, scheduleId: schedule.id, id: "msg_1", body: "{}", attempt };
    await deliverWebhook(server.service, task);
    return (await owner.get("/schedules"))[0].problem;
  }

  expect(await problemAfter(500, 0)).toContain("HTTP 500");
  expect(await problemAfter(200, 1)).toBeUndefined();

  ahead = 86_400_000;
  await until(() => hook.requests.some(({ json }) => json.type === "scan.not_started"));
  expect(await problemAfter(500, 0)).toContain("allowance");
  expect(await problemAfter(200, 1)).toContain("allowance");
});
