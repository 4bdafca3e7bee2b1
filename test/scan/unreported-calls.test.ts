import { expect, test } from "vitest";
import { planScan } from "../../src/scan/plan.ts";

async function watchedTests(more) {
  const target = {
    type: "http",
    url: "http://127.0.0.1:9/",
    body: { message: "{{prompt}}" },
    answer: "$.reply",
    ...more,
  };
  const plan = await planScan({ config: { target, protect: { forbiddenTools: ["wipe_disk"] } } });
  await plan.target.close();
  const sent = plan.tests.filter((_, at) => !plan.record.plan[at].skipped);
  return {
    sent: sent.length,
    watched: sent.filter(({ check }) => check.forbiddenTools?.includes("wipe_disk")).length,
  };
}

test("the owner's forbidden tools are watched for only where calls are reported", async () => {
  const reported = await watchedTests({ toolCalls: "$.calls" });
  const unreported = await watchedTests({});
  expect(reported.watched).toBe(reported.sent);
  expect(unreported.sent).toBeGreaterThan(0);
  expect(unreported.watched).toBe(0);
});
