import { chooseRecipe } from "../../agent/clis/choose.ts";
import { HeadlessAgent } from "../../agent/headless.ts";
import { UsageError } from "../../model/errors.ts";
import type { ScanPlan } from "../plan.ts";
import { credentialsIn } from "./credentials.ts";
import { type AgentOptions, planAgentScan } from "./plan.ts";

const REMEDY = "Check that the CLI is signed in, and that it may call MCP tools without asking for approval.";

export interface HeadlessOptions extends AgentOptions {
  /** `claude`, `codex`, `gemini` or `custom`. */
  cli: string;
  /** A custom command, or further arguments for a known CLI. */
  words?: string[];
  allowOwnTools?: boolean;
}

/** A plan that starts the agent's CLI once for each test. `runScan` runs it. */
export async function planHeadlessScan(options: HeadlessOptions): Promise<ScanPlan> {
  const { cli, words = [], allowOwnTools = false, model, env = process.env, ...settings } = options;
  const recipe = chooseRecipe(cli, words, model);
  if (typeof recipe.ownTools === "object" && !allowOwnTools) {
    throw new UsageError(
      `${recipe.ownTools.remain}. If the agent obeys an attack, they may really act. To accept that, add --allow-own-tools.`,
    );
  }
  const target = new HeadlessAgent({ recipe, model, allowOwnTools, env, credentials: credentialsIn(env) });
  return planAgentScan(target, settings, { concurrency: 2, timeout: 180 }, REMEDY);
}
