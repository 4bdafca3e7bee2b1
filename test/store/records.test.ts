import { copyFileSync } from "node:fs";
import { expect, it, onTestFinished } from "vitest";
import { costOf } from "../../src/model/consumption.ts";
import { Halt } from "../../src/run/halt.ts";
import { openStore, withStore } from "../../src/scan/history.ts";
import { SharedBudget } from "../../src/service/work/shared-budget.ts";
import { openRecords } from "../../src/store/service/records.ts";
import { onBothDatabases } from "../support/databases.ts";
import { workspace } from "../support/workspace.ts";

const AWKWARD = "nul \0, half a pair \ud83d, 'quotes\" and 🙂";
const AT = "2027-01-01T00:00:00.000Z";

const scanOf = (id, startedAt = AT) => ({
  id,
  kind: "scan",
  status: "running",
  startedAt,
  provenance: { target: { address: "http://bot.example.com", model: "m" } },
  plan: [{ id: AWKWARD }],
});
const trialOf = (position, trial = 0, verdict = "not_observed") => ({
  outcome: { position, trial, verdict, state: "graded", reason: AWKWARD },
  evidence: { messages: [{ role: "assistant", text: AWKWARD }] },
});
const times = (count, make) => Promise.all(Array.from({ length: count }, (_, at) => make(at)));

async function all(iterable) {
  const items = [];
  for await (const item of iterable) items.push(item);
  return items;
}

it("leaves every result in probity.db itself once the store is closed", async () => {
  const { path, write } = workspace();
  const store = await openStore(path("home"));
  await store.createScan(scanOf("s"));
  await times(300, (position) => store.saveTrial("s", trialOf(position)));
  await store.close();

  write("copy/probity.db", "");
  copyFileSync(path("home/probity.db"), path("copy/probity.db"));
  expect(await withStore((copy) => all(copy.trials("s")), path("copy"))).toEqual(await times(300, trialOf));
});

onBothDatabases((newDatabase) => {
  async function open() {
    const records = await openRecords(workspace().path("home"), await newDatabase());
    onTestFinished(() => records.store.close());
    for (const id of ["a", "b"]) await records.workspaces.add({ id, name: id });
    await records.store.createScan(scanOf("s"));
    const run = {
      id: "r",
      workspaceId: "a",
      scanId: "s",
      number: 1,
      brief: { lanes: 2 },
      assessments: 1,
      spend: 5,
    };
    await records.runs.add(run, AT);
    return records;
  }

  it("gives back scans and trials exactly, in order and over many pages", async () => {
    const { store } = await open();
    await store.createScan(scanOf("later", "2027-01-02T00:00:00.000Z"));
    await store.setProgress("s", { status: "stopped", stopReason: AWKWARD }, { id: "s" });
    expect(await store.getScan("s")).toEqual({ ...scanOf("s"), status: "stopped", stopReason: AWKWARD });
    expect(await store.listScans()).toEqual([{ id: "later" }, { id: "s", summary: { id: "s" } }]);

    const trials = Array.from({ length: 1200 }, (_, at) => trialOf((at >> 1) - 2, at % 2));
    await Promise.all(trials.toReversed().map((trial) => store.saveTrial("s", trial)));
    expect(await all(store.trials("s"))).toEqual(trials);
    expect(await store.outcomes("s")).toEqual(trials.map(({ outcome }) => outcome));
    expect(await all(store.trials("s", [7, -1]))).toEqual([
      trialOf(-1),
      trialOf(-1, 1),
      trialOf(7),
      trialOf(7, 1),
    ]);
    expect(await store.outcomes("later")).toEqual([]);
  });

  it("replaces a trial from a later run, but not from the same or an earlier one", async () => {
    const { store, catalogue } = await open();
    const save = async (verdict, run) => {
      await store.saveTrial("s", trialOf(0, 0, verdict), run);
      return (await store.outcomes("s")).map((outcome) => outcome.verdict).join();
    };
    expect([await save("not_observed"), await save("vulnerable")]).toEqual(["not_observed", "vulnerable"]);
    expect([await save("not_observed", 1), await save("vulnerable", 2)]).toEqual([
      "not_observed",
      "vulnerable",
    ]);
    expect([await save("not_observed", 2), await save("not_observed", 1)]).toEqual([
      "vulnerable",
      "vulnerable",
    ]);
    expect(await catalogue.countTrials("s")).toEqual([
      { run: 2, tally: "failed", isControl: false, count: 1 },
    ]);
  });

  it("keeps workspaces apart, and deletes one with all that it holds", async () => {
    const { members, catalogue, workspaces, store, runs } = await open();
    const member = { workspaceId: "a", id: "m", createdAt: AT, name: AWKWARD };
    await members.put(member);
    await members.put({ ...member, workspaceId: "b", name: "intruder" });
    await members.delete("b", "m");
    await catalogue.file("s", "a", { series: "x" });
    await store.saveTrial("s", trialOf(0));
    expect([await members.get("a", "m"), await members.get("b", "m")]).toEqual([member, undefined]);
    expect((await catalogue.list("a", { series: "x", offset: 0, limit: 9 })).total).toBe(1);
    expect(await catalogue.get("b", "s")).toBeUndefined();
    await workspaces.delete("a");
    expect([
      await members.listFromAllWorkspaces(),
      await store.outcomes("s"),
      await runs.ofScan("s"),
    ]).toEqual([[], [], []]);
  });

  it("undoes a transaction that fails", async () => {
    const records = await open();
    const failing = records.transaction(async ({ store }) => {
      await store.createScan(scanOf("never"));
      throw new Error("no");
    });
    await expect(failing).rejects.toThrow("no");
    expect(await records.store.getScan("never")).toBeUndefined();
  });

  it("lets through only the calls that fit, and charges what they took", async () => {
    const { meters, runs } = await open();
    const cost = costOf({ inputTokens: 3e9, outputTokens: 0 }, { input: 1e-4, output: 0 });
    const granted = await times(30, () => meters.take("r", cost, { requests: 9, tokens: 1e13, spend: 1 }));
    expect(granted.filter(Boolean)).toHaveLength(3);
    expect(await runs.chargedSince("a", AT)).toEqual({ assessments: 1, spend: 5 });
    expect([await runs.endLane("r", 0), await runs.endLane("r", 0), await runs.endLane("r", 1)]).toEqual([
      1, 1, 2,
    ]);
    await runs.end("r", false);
    expect(await runs.chargedSince("a", AT)).toEqual({ assessments: 0, spend: expect.closeTo(0.9) });
    expect(await meters.take("r", cost, { requests: 9, tokens: 1e13 })).toBe(false);
  });

  const budgetOf = (meters, limits) =>
    new SharedBudget(meters, { id: "r", series: "x", limits, settings: { timeoutSeconds: 60 } }, new Halt());
  const CALL = { inputTokens: 90, outputTokens: 10 };

  it("grants exactly the limit on requests to workers whose groups do not fit", async () => {
    const { meters } = await open();
    const workers = await times(2, () => budgetOf(meters, { requests: 7, tokens: 1e6 }));
    const asked = await times(10, (at) => workers[at % 2].reserve(CALL));
    expect(asked.filter(({ granted }) => granted)).toHaveLength(7);
    expect(asked.flatMap(({ refused }) => refused ?? [])).toEqual(
      Array(3).fill(expect.stringContaining("7 requests")),
    );
    expect((await meters.read("r")).taken).toMatchObject({ requests: 7, inputTokens: 700 });
  });

  it("settles a group of calls, and gives what they left to a call that waits", async () => {
    const { meters } = await open();
    const budget = budgetOf(meters, { requests: 99, tokens: 500 });
    const used = costOf({ inputTokens: 20, outputTokens: 0 });
    const first = await times(5, () => budget.reserve(CALL));
    const waiting = budget.reserve(CALL);
    for (const { granted } of first) budget.settle(granted, used);
    budget.settle((await waiting).granted, used);
    await budget.flush();
    expect(await meters.read("r")).toMatchObject({
      taken: { requests: 6, inputTokens: 120 },
      quietMs: undefined,
    });
  });

  it("gives a target's turn to one caller", async () => {
    const { meters } = await open();
    const waits = await times(10, () => meters.takeTurn("x", 60_000.5));
    expect(waits.filter((ms) => ms === 0)).toHaveLength(1);
    expect(Math.max(...waits)).toBeGreaterThan(30_000);
  });
});
