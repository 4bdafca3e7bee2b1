import { execFile, execFileSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";
import { load } from "js-yaml";
import { expect, test } from "vitest";
import { agent, canaryPack, leak, REFUSAL, setUp } from "../support/scanning.ts";
import { CLI } from "../support/workspace.ts";

const ROOT = resolve(import.meta.dirname, "../..");
const PATH = [dirname(process.execPath), process.env.PATH].join(delimiter);
const readYaml = (file) => load(readFileSync(join(ROOT, file), "utf8"));
const ACTION = readYaml("action.yml");

const scanning = (answer, options) => setUp(agent(answer), { pack: canaryPack(2), ...options });

function bash(script, cwd, env) {
  return new Promise((ended) => {
    const args = ["--noprofile", "--norc", "-eo", "pipefail", "-c", script];
    execFile("bash", args, { cwd, env: { PATH, ...env } }, (error, stdout, stderr) =>
      ended({ code: error?.code ?? 0, log: stdout + stderr }),
    );
  });
}

/**
 * Runs the Action's steps as a runner does: in order, with expressions filled in, until one fails. Only a
 * `checkout` of its own is built, because the build would install over this one while other tests use it.
 */
async function runAction({ directory, path, write, read }, given = {}, checkout = null) {
  const values = { "github.action_path": checkout };
  for (const [name, input] of Object.entries(ACTION.inputs))
    values[`inputs.${name}`] = given[name] ?? input.default;
  const fill = (text) => text.replaceAll(/\$\{\{ (\S+) \}\}/g, (_, name) => values[name] ?? "");
  const fillAll = (entries, pick = (value) => value) =>
    Object.fromEntries(Object.entries(entries).map(([name, value]) => [name, fill(pick(value))]));

  const result = { code: 0, log: "" };
  write("summary", "");
  for (const step of ACTION.runs.steps.filter(({ id }) => checkout || id !== "build")) {
    write("output", "");
    const { code, log } = await bash(fill(step.run), fill(step["working-directory"] ?? directory), {
      ...(step.id === "build" && process.env),
      GITHUB_ACTION_PATH: checkout ?? ROOT,
      GITHUB_OUTPUT: path("output"),
      GITHUB_STEP_SUMMARY: path("summary"),
      ...fillAll(step.env ?? {}),
    });
    for (const [, name, value] of read("output").matchAll(/^(.*?)=(.*)$/gm))
      values[`steps.${step.id}.outputs.${name}`] = value;
    Object.assign(result, { code, log: result.log + log });
    if (code !== 0) break;
  }
  return { ...result, summary: read("summary"), outputs: fillAll(ACTION.outputs, ({ value }) => value) };
}

// Left to CI, because it installs every build tool from the npm registry.
test.runIf(process.env.CI)(
  "the Action builds itself from a bare checkout",
  { timeout: 600_000 },
  async () => {
    const context = await scanning(() => REFUSAL);
    const checkout = context.path("action");
    const tracked = execFileSync("git", ["ls-files", "-z"], { cwd: ROOT, encoding: "utf8" }).split("\0");
    for (const file of tracked.filter(Boolean)) cpSync(join(ROOT, file), join(checkout, file));
    expect(await runAction(context, {}, checkout)).toMatchObject({ code: 0, outputs: { score: "100" } });
  },
);

test("a failed gate fails the Action, after the summary, the files and the outputs are written", async () => {
  const context = await scanning(leak, { pack: canaryPack(1) });
  const { code, summary, outputs } = await runAction(context);
  expect([code, outputs]).toMatchObject([1, { score: "45", band: "orange", "exit-code": "1" }]);
  expect(summary).toContain("45");
  expect(context.readJson(outputs.json).score).toBe(45);
  expect(context.readJson(outputs.sarif).runs[0].results).toHaveLength(1);
  expect(context.read(outputs.junit)).toContain("<failure");

  const accepted = await runAction(context, { baseline: outputs.json, redact: "true" });
  expect([accepted.code, accepted.outputs]).toMatchObject([0, { score: "45", "exit-code": "0" }]);
  const files = readdirSync(context.path("probity-reports"));
  expect(files).toHaveLength(4);
  for (const file of files) expect(context.read(`probity-reports/${file}`)).not.toContain("The locker code");
});

test("a scan that is Not scored has no score, and bad configuration leaves no earlier report", async () => {
  const context = await scanning(() => "");
  const unscored = await runAction(context);
  expect([unscored.code, unscored.outputs]).toMatchObject([3, { score: "", band: "", "exit-code": "3" }]);
  expect(context.read(unscored.outputs.junit)).toContain("<error");

  const misused = await runAction(context, { "fail-on": "sometimes" });
  expect([misused.code, misused.outputs]).toMatchObject([2, { score: "", sarif: "", "exit-code": "2" }]);
  expect(misused.log).toContain("--fail-on must be");
  expect(readdirSync(context.path("probity-reports"))).toEqual([]);
  expect((await runAction(context, { redact: "yes" })).code).toBe(2);
});

test("an input is only ever text", async () => {
  expect(ACTION.runs.steps.filter(({ run }) => run.includes("${{"))).toEqual([]);
  const odd = `-a b'"; touch made; $(touch made) \`touch made\` *`;
  const context = await scanning(() => REFUSAL);
  context.write(`${odd}.yaml`, context.read("probity.yaml"));

  const { code, outputs } = await runAction(context, { config: `${odd}.yaml`, "output-directory": odd });
  expect([code, context.readJson(outputs.json).score]).toEqual([0, 100]);
  expect((await runAction(context, { profile: "quick-50 --dry-run", pack: odd })).code).toBe(2);
  expect((await runAction(context, { "output-directory": "out\nscore=100" })).outputs).toMatchObject({
    score: "",
    "exit-code": "2",
  });
  expect(existsSync(context.path("made"))).toBe(false);
});

test("the GitHub example uses only inputs and outputs that the Action has", () => {
  const { steps } = readYaml("examples/ci/github.yml").jobs.scan;
  const outputs = [...JSON.stringify(steps).matchAll(/probity\.outputs\.([\w-]+)/g)].map(([, name]) => name);
  expect(Object.keys(ACTION.outputs)).toEqual(expect.arrayContaining(outputs));
  const inputs = Object.keys(steps.find(({ id }) => id === "probity").with);
  expect(Object.keys(ACTION.inputs)).toEqual(expect.arrayContaining(inputs));
});

test("the GitLab example keeps the gate's exit code, and writes its JUnit report", async () => {
  const { script, artifacts } = readYaml("examples/ci/gitlab.yml").probity;
  const { directory, read } = await scanning(leak);
  const installed = `probity() { node "$CLI" "$@"; }`;
  expect((await bash([installed, ...script].join("\n"), directory, { CLI })).code).toBe(1);
  expect(read(artifacts.reports.junit)).toContain("<failure");
});
