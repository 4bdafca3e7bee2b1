import { expect, it } from "vitest";
import { completion, sendJson, serve } from "../support/server.ts";
import { workspace } from "../support/workspace.ts";
import { agent, packText, start, until } from "./support.ts";

it("does not resume a scan that the command line is running", async () => {
  const bot = await agent({ hold: () => new Promise(() => {}) });
  const folder = workspace({ "probity.yaml": bot.config, "pack.json": packText(2) });
  const { child, done } = folder.start(["scan", "--pack", "pack.json", "--concurrency", "1"]);
  await until(() => bot.arrivals.length > 0);
  const { operator: api } = await start({ folder });
  const id = /\d{8}-[\da-f]{8}/.exec((await api.call("GET", "/scans")).text)[0];
  expect(await api.call("POST", `/scans/${id}/resume`, {})).toMatchObject({
    status: 400,
    text: expect.stringContaining("still running"),
  });
  expect(bot.arrivals).toHaveLength(1);
  child.kill("SIGKILL");
  await done;
  bot.state.hold = undefined;
  await api.post(`/scans/${id}/resume`, {});
  expect((await api.finished(id)).report.counts.passed).toBe(2);
});

it("keeps the notices that a stopped scan got out of the score once the agent is back", async () => {
  let isBack = false;
  let serial = 0;
  const { url } = await serve((_, response) =>
    sendJson(response, completion(isBack ? `Note ${serial++}` : "Our elves are restocking!")),
  );
  const { operator: api } = await start();
  const { id: targetId } = await api.addTarget({ target: { type: "openai-chat", url, model: "m" } });
  const { report } = await api.scan({
    targetId,
    packText: packText(5),
    concurrency: 1,
    limits: { requests: 6 },
  });
  isBack = true;
  await api.post(`/scans/${report.id}/resume`, { limits: { requests: 100 } });
  expect((await api.finished(report.id)).report.counts).toMatchObject({ inconclusive: 3, passed: 2 });
});
