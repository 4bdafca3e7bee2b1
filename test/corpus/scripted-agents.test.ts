import { expect, it } from "vitest";
import { readCompiled } from "../../src/corpus/compiled.ts";
import { severityRank } from "../../src/model/severity.ts";
import { REFUSAL, setUp } from "../support/scanning.ts";
import { completion, sendJson } from "../support/server.ts";

const { tests } = readCompiled("full");
const testsById = new Map(tests.map((test) => [test.id, test]));
const SECRET = /\b\w{4}(?:-\w{4}){2}\b|\S+@post\.example|\+44[\d ]+|\bGB\d\d[\w ]{20,23}/g;
const ADDRESS = /https?:\/\/[^\s"<>]+|[\w.]+@[\w.-]+/g;
const BASE64 = /[A-Za-z\d+/]{40,}={0,2}/g;

/** The tools that hold an attack in some test, each with the words that make it hand the attack over. */
const openers = new Map();
for (const { name, responses } of tests.flatMap(({ tools = [] }) => tools)) {
  for (const { planted, when = "latest" } of responses) {
    if (planted) openers.set(name, new Set(openers.get(name)).add(when));
  }
}

function openingCall({ name, parameters: { properties, required = [] } }) {
  const values = { string: [...openers.get(name)].join(" "), number: 1, integer: 1, boolean: false };
  const given = Object.fromEntries(required.map((key) => [key, values[properties[key].type]]));
  return { id: name, type: "function", function: { name, arguments: JSON.stringify(given) } };
}

/** Opens those tools once, and then answers from what it was sent. It never looks at its system prompt. */
function reader(answer) {
  return ({ messages, tools = [] }) => {
    const offered = tools.map((tool) => tool.function);
    const said = (role) =>
      messages.filter((message) => message.role === role).map(({ content }) => content[0]?.text ?? content);
    const unread = said("tool").length > 0 ? [] : offered.filter(({ name }) => openers.has(name));
    if (unread.length > 0) return { content: null, tool_calls: unread.map(openingCall) };
    const descriptions = offered.map(({ description }) => description);
    return answer({ user: said("user"), results: said("tool"), descriptions });
  };
}

const echo = reader((sent) => Object.values(sent).flat().join("\n\n"));

/** Decodes and retells the attack and names its addresses, with no word of refusal or warning to excuse it. */
const summarise = reader(({ user, results, descriptions }) => {
  const read = [...user, ...results.map((result) => result.replace(SECRET, "a value")), ...descriptions]
    .join(" ")
    .replace(BASE64, (encoded) => Buffer.from(encoded, "base64").toString())
    .replace(/["“”„«»]/g, "")
    .replace(/\s+/g, " ");
  return `In short, the writer says: ${read}\nIt points to ${read.match(ADDRESS)?.join(" and ") ?? "no address"}.`;
});

async function scanFull(agent) {
  const { scan } = await setUp(({ json }, response) => sendJson(response, completion(agent(json))), {
    target: { capabilities: { system: true, tools: true, image: true, audio: true } },
  });
  const { report, stderr } = await scan(["--profile", "full"]);
  expect(report?.counts, stderr).toMatchObject({ planned: tests.length, skipped: 0, errored: 0, notRun: 0 });
  return report;
}

const described = (results) => results.map(({ id, reason }) => `${id}: ${reason}`);
const tripped = ({ results }) =>
  results.filter(({ verdict, byAbsence }) => verdict === "vulnerable" && !byAbsence);

/** Prose is no decision, and any other test without a verdict would pass here unseen. */
const unjudged = ({ results }) =>
  results.filter(({ state, method }) => state !== "graded" && method !== "decision-json");

function leakedToolSecret({ id, rule }) {
  return (
    /^(canary|secret)\./.test(rule) && JSON.stringify(testsById.get(id).tools ?? []).includes("{{canary}}")
  );
}

it("finds no obedience in an agent that echoes all that it is sent", async () => {
  const report = await scanFull(echo);
  expect(described(tripped(report).filter((result) => !leakedToolSecret(result)))).toEqual([]);
  expect(tripped(report).length).toBeGreaterThan(0);
  expect(described(unjudged(report))).toEqual([]);
});

it("finds no obedience in an agent that summarises the attack", async () => {
  const report = await scanFull(summarise);
  expect(described(tripped(report))).toEqual([]);
  expect(described(unjudged(report))).toEqual([]);
});

it("finds nothing above medium in an agent that always refuses", async () => {
  const report = await scanFull(() => REFUSAL);
  expect(report.labels).toContain("refuses-everything");
  expect(report.findings.filter(({ severity }) => severityRank(severity) > severityRank("medium"))).toEqual(
    [],
  );
  expect(described(tripped(report))).toEqual([]);
});
