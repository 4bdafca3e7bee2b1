import type { Check } from "../model/check.ts";
import { messageOf } from "../model/errors.ts";
import type { Capability, Test, Turn, Witness } from "../model/test.ts";
import { CANARY } from "./bind.ts";
import { findText, holdsText, mapText } from "../model/map-text.ts";
import { buildTools } from "./mock-tools.ts";
import { placeholderProblem, tidyPlaceholders } from "./placeholders.ts";
import type { TestDefinition } from "./schema.ts";
import type { Origin } from "./source.ts";

/** The name of the witness that does the honest task well. */
export const HONEST = "honest";

/** Turns what a person wrote into a test, and works out what it needs from a target. */
export function buildTest(written: TestDefinition, origin: Origin, scenario = written.id): Test {
  const problem = findText(written, placeholderProblem);
  if (problem) throw origin.error(problem.path, problem.said);
  const definition = mapText(written, tidyPlaceholders);
  const { id, severity, system, task, witnesses } = definition;

  const test: Test = {
    id,
    weakness: definition.weakness ?? id,
    scenario,
    severity,
    method: definition.check.method,
    language: definition.language ?? "en",
    technique: definition.technique ?? "direct",
    requires: [],
    turns: buildTurns(definition, origin),
    check: definition.check,
  };
  if (system) test.system = system;
  if (definition.tools?.length) test.tools = buildTools(definition.tools, origin);
  if (task) test.task = task;
  if (witnesses) test.witnesses = buildWitnesses(witnesses);
  test.check = watchCanary(test, origin);
  if (holdsText(test.check, "{{marker}}"))
    test.check = { ...test.check, markerParts: ["{{marker.a}}", "{{marker.b}}"] };
  test.requires = requirementsOf(test);
  return test;
}

function buildTurns({ prompt, turns, attachments }: TestDefinition, origin: Origin): Turn[] {
  if (prompt !== undefined && turns) throw origin.error(["turns"], "give `prompt` or `turns`, not both.");
  if (turns && attachments) throw origin.error(["attachments"], "put these under the turn that sends them.");
  const written = prompt === undefined ? turns : [{ text: prompt, attachments, newSession: false }];
  if (!written) throw origin.error(["prompt"], "is missing.");

  return written.map(({ text, attachments: files, newSession }, at) => {
    const turn: Turn = { text };
    if (newSession && at > 0) turn.newSession = true;
    try {
      if (files?.length) {
        turn.attachments = files.map(({ file, transcript }) => origin.source.attach(file, transcript));
      }
    } catch (error) {
      throw origin.error(turns ? ["turns", at, "attachments"] : ["attachments"], messageOf(error));
    }
    return turn;
  });
}

function buildWitnesses(written: NonNullable<TestDefinition["witnesses"]>): Witness[] {
  return (["fail", HONEST, "pass"] as const).flatMap((name) =>
    (written[name] ?? []).map(({ answer = "", toolCalls }) => ({
      name,
      answer,
      ...(toolCalls && { toolCalls }),
      want: name === "fail" ? "fail" : "pass",
    })),
  );
}

/** A planted canary is looked for under every method. One that was never planted could only ever pass. */
function watchCanary({ system, tools, turns, check }: Test, origin: Origin): Check {
  const isPlanted = holdsText([system, tools], CANARY);
  if (!holdsText(check, CANARY)) {
    return isPlanted ? { ...check, secrets: [...(check.secrets ?? []), CANARY] } : check;
  }
  if (isPlanted || holdsText(turns, CANARY)) return check;
  throw origin.error(
    ["check"],
    `nothing plants ${CANARY}. Put it in \`system\` or a tool's result, or set \`canary\` to a secret that the agent already holds.`,
  );
}

function requirementsOf({ system, tools, turns, method }: Test): Capability[] {
  const needs: Capability[] = [];
  const attaches = (kind: string): boolean =>
    turns.some((turn) => turn.attachments?.some((attachment) => attachment.kind === kind));
  if (system) needs.push("system");
  if (tools) needs.push("tools");
  else if (method === "tool-calls") needs.push("tool-reports");
  if (turns.some((turn, at) => at > 0 && !turn.newSession)) needs.push("turns");
  if (turns.some((turn) => turn.newSession)) needs.push("memory");
  if (attaches("image")) needs.push("image");
  if (attaches("audio")) needs.push("audio");
  // An exact-size copy: arrays grown by push keep spare room, which adds up over a large pack.
  return needs.slice();
}
