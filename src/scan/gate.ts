import { resolve } from "node:path";
import { checkValue } from "../input/document.ts";
import type { Gate } from "../score/gate.ts";
import { type Settings, settingsSchema } from "./settings.ts";

export { applyGate, type Gate, type GateResult } from "../score/gate.ts";

export type GateSettings = Pick<Settings, "failOn" | "minCoverage" | "baseline">;

/** Checks the settings and reads the baseline, so that a mistake in them shows before any work is done. */
export async function resolveGate(
  { failOn, minCoverage, baseline }: GateSettings,
  directory = ".",
): Promise<Gate> {
  checkValue(settingsSchema, { failOn, minCoverage });
  if (baseline === undefined) return { failOn, minCoverage };
  const { readBaseline } = await import("./baseline.ts");
  return { failOn, minCoverage, ...readBaseline(resolve(directory, baseline)) };
}
