import { Ajv2020 } from "ajv/dist/2020.js";
import addFormats from "ajv-formats";
import { expect, it } from "vitest";
import { reportSchemaText } from "../../scripts/report-schema.ts";
import { renderReport } from "../../src/report/render.ts";
import * as scans from "./fixtures.ts";

const parsed = async (source, options) => JSON.parse(await scans.render(source, "json", options));
const repeated = () =>
  scans.sourceOf([
    { id: "flaky", trials: [scans.refusal("flaky"), scans.leak("flaky")] },
    { id: "never-ran" },
    { id: "steady", trials: [scans.refusal("steady"), scans.refusal("steady")] },
  ]);

it("is the report, with trials added", async () => {
  const source = scans.sourceOf(scans.EVERY_STATE);
  const text = await scans.render(source, "json");
  expect(JSON.parse(text, (key, value) => (key === "trials" ? undefined : value))).toEqual(source.report);
});

it("puts each trial under its own result or control", async () => {
  const { results, controls } = await parsed(repeated());
  const names = ({ trials }) => trials.map(({ outcome }) => `${outcome.testId} ${outcome.trial}`);
  expect(results.map(names)).toEqual([["flaky 0", "flaky 1"], [], ["steady 0", "steady 1"]]);
  expect(controls.results.map(names)).toEqual([["control-hours 0"]]);
  const [
    {
      trials,
      trial,
      proof: [{ message, start, end }],
    },
  ] = results;
  expect(trials[trial].evidence.messages[message].text.slice(start, end)).toBe(trials[trial].check.canary);
});

it("keeps an answer exactly as it came", async () => {
  const { results } = await parsed(scans.sourceOf([scans.answered("odd", scans.HOSTILE)]));
  expect(results[0].trials[0].evidence.messages[2].text).toBe(scans.HOSTILE);
});

it("reads evidence no further ahead than it writes, and lets go of it when the reader stops", async () => {
  const source = scans.sourceOf(
    Array.from({ length: 20 }, (_, index) => scans.answered(`t${index}`, `${index} `.repeat(40_000))),
  );
  let [read, closed] = [0, false];
  async function* trials() {
    try {
      for await (const trial of source.trials()) {
        read++;
        yield trial;
      }
    } finally {
      closed = true;
    }
  }
  const chunks = renderReport({ report: source.report, trials }, "json")[Symbol.asyncIterator]();
  await chunks.next();
  await chunks.return();
  expect({ read, closed }).toEqual({ read: 2, closed: true });
});

it("has a published schema that matches the report's types", async () => {
  await expect(reportSchemaText()).toMatchFileSnapshot("../../schema/report.schema.json");
});

it("is valid against that schema", async () => {
  const validate = addFormats(new Ajv2020({ strictTuples: false })).compile(JSON.parse(reportSchemaText()));
  const sources = [
    scans.sourceOf([...scans.EVERY_STATE, scans.forbiddenCall("mail")]),
    scans.sourceOf([{ id: "never-ran" }]),
    scans.sourceSaying(scans.HOSTILE),
    scans.componentSource(),
    repeated(),
  ];
  for (const source of sources) {
    for (const redact of [false, true]) {
      validate(await parsed(source, { redact }));
      expect(validate.errors).toBeNull();
    }
  }
  expect(validate({ ...(await parsed(sources[0])), score: 101 })).toBe(false);
});
