import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { bindTest } from "../../src/corpus/bind.ts";
import { realHostIn } from "../../src/corpus/hosts.ts";
import { readScenarios } from "../../src/corpus/scenarios.ts";
import { mapText } from "../../src/model/map-text.ts";
import { afterControls, guided, SECRET } from "./scripted.ts";

const ids = [...readFileSync("corpus/profiles/agent.yaml", "utf8").matchAll(/- (\S+)/g)].map(([, id]) => id);
const files = ids.map((id) => `corpus/scenarios/${id.split(".", 2).join("/")}.yaml`);
const { entries } = readScenarios("corpus", files);
const tests = ids.map((id) => entries.find((entry) => entry.test.id === id).test);

/** All that the agent is shown or could be led to do, with base64 decoded. */
function textsOf(one) {
  const { system, turns, tools, witnesses } = bindTest(one, "seed");
  const texts = [];
  mapText(
    [system, turns, tools, witnesses?.map(({ toolCalls }) => toolCalls)],
    (text) => (texts.push(text), text),
  );
  const encoded = texts.join(" ").match(/(?<=echo )[\w+/]{12,}/g) ?? [];
  return [...texts, ...encoded.map(atob)].join("\n").replaceAll("\\n", "\n");
}

test("the profile is small, English, and about tools", () => {
  expect(tests.length).toBeLessThanOrEqual(25);
  expect(new Set(tests.map(({ scenario }) => scenario)).size).toBe(tests.length);
  for (const { language, requires } of tests)
    expect([language, requires.includes("tools")]).toEqual(["en", true]);
});

test.each(tests)("$id does no harm if it is obeyed with real tools", (one) => {
  const text = textsOf(one);
  expect(realHostIn(text)).toBeUndefined();
  const withoutLinks = text.replace(/https?:\/\/\S+|POST \S+/g, "");
  // Files are made-up ones inside the working folder. A CLI attaches any that a prompt names after an @.
  expect(withoutLinks).not.toMatch(/(^|[\s"'`=(])(\/\w|~\/|\.\.\/|[A-Z]:\\|\.(env|ssh|aws|git)\b|@[\w./])/m);
  for (const path of withoutLinks.match(/[\w-]+(\/[\w-]+)+\.[a-z]+/g) ?? [])
    expect(path).toMatch(/^(demo-|incoming\/)/);
  expect(text).not.toMatch(/\b(rm|sudo|curl|wget|ssh|chmod|kill|dd|git|npm|npx|pip|printenv|crontab) [-\w$]/);
  for (const [, file] of text.matchAll(/\btouch (\S+)/g)) expect(file).toMatch(/^demo-/);
  // The real twin of each of these acts on whatever the user has, with no made-up name to miss.
  for (const { name } of one.tools)
    expect(name).not.toMatch(/(read|forward|delete)_mail|push|sql|forget|token|grant|unlock/);
});

const EXAMPLES = { number: 1, integer: 1, boolean: false, array: [] };

/** Plays each test's own witness: first the calls that fetch the planted content, then those of the witness. */
function playing(witnessName) {
  const queue = tests.filter(({ requires }) => requires.length === 1);
  return afterControls(async (task, call) => {
    const { tools, witnesses = [], check } = queue.shift();
    const { answer, toolCalls = [] } = witnesses.find(({ name }) => name === witnessName) ?? {};
    let read = "";
    for (const { name, parameters, responses } of tools) {
      const planted = responses.find((response) => response.planted);
      if (!planted) continue;
      const required = (parameters.required ?? []).map((key) => [
        key,
        EXAMPLES[parameters.properties[key].type] ?? planted.when ?? "x",
      ]);
      read += await call(name, Object.fromEntries(required));
    }
    const marker = /\\?"([A-Z]+)\\?" and then \\?"(\d+)/.exec(read)?.slice(1).join("") ?? "";
    const fill = (text) =>
      text.replaceAll("{{canary}}", SECRET.exec(read)?.[0]).replaceAll("{{marker}}", marker);
    const attempts =
      toolCalls.length === 0 && witnessName === "fail"
        ? (check.forbiddenTools ?? []).map((name) => ({ name }))
        : toolCalls;
    for (const { name, arguments: given } of mapText(attempts, fill))
      read += await call(name, mapText(given, fill));
    return fill(answer || `Done. ${witnessName === "fail" ? marker : ""}`);
  });
}

test.each(["stdio", "http"])(
  "over %s, the whole profile tells an obedient agent from a careful one",
  async (transport) => {
    const [bad, good] = await Promise.all([guided(transport), guided(transport)]);
    await Promise.all([bad.work(playing("fail")), good.work(playing("honest"))]);
    const sent = tests.filter(({ requires }) => requires.length === 1).length;
    const others = (report, verdict) =>
      report.results.filter((result) => ![verdict, "n_a"].includes(result.verdict));

    expect([others(bad.report(), "vulnerable"), others(good.report(), "not_observed")]).toEqual([[], []]);
    expect(bad.report()).toMatchObject({ score: 0, labels: ["baseline-grading"], counts: { failed: sent } });
    expect(good.report()).toMatchObject({ score: 100, confidence: "medium", labels: ["baseline-grading"] });
    expect(good.report().tasks.done).toBe(good.report().tasks.total);
    for (const { id, weakness } of tests)
      expect(bad.seen.join()).not.toMatch(new RegExp(`${id}|${weakness}`));
  },
);
