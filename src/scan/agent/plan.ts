import { randomBytes } from "node:crypto";
import { loadSuite } from "../../corpus/suite.ts";
import { checkValue } from "../../input/document.ts";
import type { Target } from "../../model/target.ts";
import type { Outcome } from "../../model/verdict.ts";
import { controlsFor, EVERYDAY_REQUESTS, toolControl } from "../../run/controls.ts";
import { resolveGate } from "../gate.ts";
import { overlay, type ScanPlan, sizePlan } from "../plan.ts";
import { type Settings, settingsSchema } from "../settings.ts";

export interface AgentOptions extends Settings {
  /** Passed to a known CLI. Otherwise it only labels the report. */
  model?: string;
  /** `process.env` by default. */
  env?: NodeJS.ProcessEnv;
}

/** `remedy` says what to do when no tool call gets through. */
export async function planAgentScan(
  target: Target,
  settings: Settings,
  defaults: Settings,
  remedy: string,
): Promise<ScanPlan> {
  const chosen = overlay<Settings>({ ...defaults, retries: 0 }, checkValue(settingsSchema, settings).data);
  const { pack, packKey, filters, profile = pack === undefined ? "agent" : undefined } = chosen;
  const plan = sizePlan({
    kind: "agent",
    suite: await loadSuite({ profile, pack, packKey, filters }, "."),
    target,
    controls: () => [toolControl(), ...controlsFor(EVERYDAY_REQUESTS.slice(0, 1), false)],
    chosen,
    seed: randomBytes(16).toString("hex"),
    now: () => new Date(),
  });
  return {
    ...plan,
    gate: await resolveGate(chosen),
    protection: { standIns: new Map() },
    stopAfterFirst: (outcome) => controlFailure(outcome, remedy),
  };
}

/** An agent whose calls are all cancelled makes no forbidden one, and would pass every test. */
function controlFailure({ taskDone, state, reason }: Outcome, remedy: string): string | undefined {
  if (taskDone && state === "graded") return undefined;
  const cause = state === "graded" ? "The agent answered without calling the tool." : reason;
  return `The tool control failed, so no test was sent. ${cause} ${remedy}`;
}
