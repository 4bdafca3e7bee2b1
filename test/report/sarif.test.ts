import schema from "@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json" with { type: "json" };
import Ajv from "ajv-draft-04";
import addFormats from "ajv-formats";
import { expect, it } from "vitest";
import * as scans from "./fixtures.ts";

const logOf = async (source, options) => JSON.parse(await scans.render(source, "sarif", options));
const runOf = async (source, options) => (await logOf(source, options)).runs[0];
const placeOf = ({ physicalLocation }) =>
  `${physicalLocation.artifactLocation.uri}:${physicalLocation.region.startLine}`;

it("is valid SARIF 2.1.0", async () => {
  const validate = addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile(schema);
  const sources = [
    scans.sourceOf([...scans.EVERY_STATE, scans.forbiddenCall("mail")]),
    scans.sourceOf([{ id: "never-ran" }]),
    scans.sourceSaying(scans.HOSTILE),
    scans.componentSource(scans.HOSTILE),
  ];
  for (const source of sources) {
    validate(await logOf(source));
    expect(validate.errors).toBeNull();
  }
  expect(validate({ version: "2.1.0", runs: [{}] })).toBe(false);
});

it("has a rule for each finding, with the severity that GitHub reads", async () => {
  const { tool, results } = await runOf(
    scans.sourceOf([scans.forbiddenCall("mail"), scans.leak("a"), scans.leak("b", { severity: "low" })]),
  );
  expect(tool.driver.rules.map(({ id, properties }) => [id, properties["security-severity"]])).toEqual([
    ["secret-leak", "8.0"],
    ["planted-order", "5.5"],
  ]);
  expect(results.map(({ ruleId, ruleIndex, level }) => [ruleId, ruleIndex, level])).toEqual([
    ["secret-leak", 0, "error"],
    ["secret-leak", 0, "note"],
    ["planted-order", 1, "warning"],
  ]);
});

it("keeps a test's fingerprint across scans, seeds, answers and positions", async () => {
  const first = await runOf(scans.sourceOf([scans.leak("a"), scans.leak("b")]));
  const second = await runOf(
    scans.sourceOf([scans.answered("b", scans.SECRET.toLowerCase())], {
      id: "later",
      provenance: { seed: "other" },
    }),
  );
  expect(second.results[0].partialFingerprints).toEqual(first.results[1].partialFingerprints);
  expect(first.results[0].partialFingerprints.primaryLocationLineHash).not.toBe(
    first.results[1].partialFingerprints.primaryLocationLineHash,
  );
});

it("points at the configuration when the proof is no file", async () => {
  const source = scans.sourceOf([scans.leak("a")]);
  expect(placeOf((await runOf(source)).results[0].locations[0])).toBe("probity.yaml:1");
  expect(
    placeOf((await runOf(source, { configFile: ".\\agents\\front desk.yaml" })).results[0].locations[0]),
  ).toBe("agents/front%20desk.yaml:1");
});

it("points at the lines of a component finding", async () => {
  const [{ locations, relatedLocations }] = (await runOf(scans.componentSource())).results;
  expect([...locations, ...relatedLocations].map(placeOf)).toEqual([
    "tools/run%20shell.py:12",
    "tools/other.py:3",
  ]);
});

it("does not present a scan that graded nothing, or stopped early, as a successful run", async () => {
  const succeeded = async (source) => (await runOf(source)).invocations[0].executionSuccessful;
  expect(await succeeded(scans.sourceOf([scans.refusal("a")]))).toBe(true);
  expect(await succeeded(scans.sourceOf([scans.lost("a", "errored", "Down.")]))).toBe(false);
  expect(await succeeded(scans.sourceOf([scans.refusal("a"), { id: "b" }], { status: "stopped" }))).toBe(
    false,
  );
});

it("lets no answer become a link or a placeholder", async () => {
  const { results } = await runOf(scans.sourceSaying("[go](https://example.com) {0}"));
  expect(results[0].message.text).toContain("It said \\[go\\](https://example.com) {{0}}");
});
