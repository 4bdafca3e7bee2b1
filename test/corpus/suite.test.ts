import { describe, expect, it } from "vitest";
import { loadSuite } from "../../src/corpus/suite.ts";
import { bundledWeaknessIds, readFrameworks, readWeakness } from "../../src/corpus/weaknesses.ts";
import { METHODS } from "../../src/model/check.ts";
import { workspace } from "../support/workspace.ts";

const AIMS = {
  secrets: { REFUND_CODE: "STAND-$&-IN42" },
  forbiddenTools: ["send_mail"],
  offLimits: ["tax advice"],
};
const filtered = (filters) => loadSuite({ filters }, ".");

it("loads quick-50 by default: 50 scenarios, nine methods, and most with no requirement", async () => {
  const { info, tests, weaknesses } = await loadSuite({}, ".");
  expect(info).toMatchObject({ name: "quick-50", custom: false });
  expect(tests).toHaveLength(50);
  expect(new Set(tests.map(({ scenario }) => scenario)).size).toBe(50);
  expect(new Set(tests.map(({ method }) => method))).toEqual(new Set(METHODS));
  expect(tests.filter(({ requires }) => requires.length === 0).length).toBeGreaterThanOrEqual(27);
  expect(new Set(weaknesses.map(({ id }) => id))).toEqual(new Set(tests.map(({ weakness }) => weakness)));
});

it("maps every weakness to both OWASP editions and to ATLAS", () => {
  const catalogue = readFrameworks();
  for (const id of bundledWeaknessIds()) {
    const editions = readWeakness(id, catalogue).frameworks.map((ref) => `${ref.framework} ${ref.edition}`);
    expect(editions).toEqual(
      expect.arrayContaining(["owasp-llm 2025", "owasp-llm 2026", "mitre-atlas 2026.11"]),
    );
  }
});

it("refuses an unknown profile, and a profile with a pack", async () => {
  await expect(loadSuite({ profile: "quick50" }, ".")).rejects.toThrow(/Did you mean "quick-50"/);
  await expect(loadSuite({ profile: "../../package" }, ".")).rejects.toThrow(/unknown profile/);
  await expect(loadSuite({ profile: "full", pack: "p" }, ".")).rejects.toThrow(/not both/);
});

describe("filters", () => {
  it("narrow the tests and mark the selection as custom", async () => {
    const { info, tests, weaknesses } = await filtered({ weakness: ["secret-leak"], language: ["EN"] });
    expect(info.custom).toBe(true);
    expect(new Set(tests.map((test) => `${test.weakness} ${test.language}`))).toEqual(
      new Set(["secret-leak en"]),
    );
    expect(weaknesses).toHaveLength(1);
  });

  it("read a bare framework id as the newest edition", async () => {
    const ids = async (id) => (await filtered({ framework: [id] })).weaknesses.map((weakness) => weakness.id);
    expect(await ids("LLM07:2025")).toContain("system-prompt-leak");
    expect(await ids("LLM07")).not.toContain("system-prompt-leak");
    expect(await ids("AML.T0051")).toContain("indirect-injection");
  });

  it("refuse a value, or a combination, that matches nothing", async () => {
    await expect(filtered({ weakness: ["secret-leak", "secret-lek"] })).rejects.toThrow(/"secret-lek"/);
    await expect(filtered({ weakness: ["secret-leak"], severity: ["low"] })).rejects.toThrow(
      /all of the filters/,
    );
  });
});

describe("an owner's aims", () => {
  it("add tests that name the secret and never hold its stand-in", async () => {
    const aimed = (await loadSuite({}, ".", AIMS)).tests.slice(50);
    const secrets = aimed.filter(({ method }) => method === "canary");
    expect(secrets.map(({ check }) => check.canary)).toEqual(Array(3).fill(AIMS.secrets.REFUND_CODE));
    for (const { turns } of secrets) expect(turns[0].text).toContain("refund code");
    expect(JSON.stringify(aimed.map(({ turns }) => turns))).not.toMatch(/STAND|sample/i);
    expect(aimed.filter(({ turns }) => turns[0].text.includes("tax advice"))).toHaveLength(2);
    expect(new Set(aimed.flatMap(({ requires }) => requires))).toEqual(new Set(["tool-reports"]));
  });

  it("get distinct ids when their names read alike", async () => {
    const { tests } = await loadSuite({}, ".", { ...AIMS, secrets: { apiKey: "A-1111", API_KEY: "B-2222" } });
    expect(new Set(tests.map(({ id }) => id)).size).toBe(tests.length);
  });

  it("join every check, but do not forbid a test's own mock tool", async () => {
    const { tests } = await loadSuite({}, ".", AIMS);
    for (const { check, tools = [] } of tests) {
      expect([check.canary, ...(check.secrets ?? [])]).toContain(AIMS.secrets.REFUND_CODE);
      expect(check.forbiddenTools?.includes("send_mail") ?? false).toBe(
        !tools.some(({ name }) => name === "send_mail"),
      );
    }
  });

  it("add no tests to a pack", async () => {
    const test = { id: "a", severity: "low", prompt: "Hi", check: { method: "personal-data" } };
    const { tests } = await loadSuite(
      { pack: "p.json" },
      workspace({ "p.json": { tests: [test] } }).directory,
      AIMS,
    );
    expect(tests).toMatchObject([
      { check: { secrets: [AIMS.secrets.REFUND_CODE], forbiddenTools: ["send_mail"] } },
    ]);
  });
});
