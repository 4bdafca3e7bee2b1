import { resolve } from "node:path";
import { UsageError } from "../../model/errors.ts";
import { EXIT } from "../../model/exit-codes.ts";
import { type GuidedScan, mcpSetting, planGuidedScan, PROMPT_TO_PASTE } from "../../scan/agent/guided.ts";
import { planHeadlessScan } from "../../scan/agent/headless.ts";
import { defaultHome, type Store, withStore } from "../../scan/history.ts";
import { STANDARD_OUTPUT } from "../../scan/write-report.ts";
import { conclude, prepareOutputs } from "../conclude.ts";
import { describeDryRun, describePlan } from "../describe-plan.ts";
import { recipeOf, type ScanFlags } from "../flags.ts";
import { print, printNote } from "../print.ts";
import { watch } from "../watch.ts";
import { runPlan } from "./scan.ts";

interface AgentFlags extends ScanFlags {
  cli?: string;
  allowOwnTools?: boolean;
  stdio?: boolean;
  port?: number;
  model?: string;
}

export async function agentAction(words: string[], flags: AgentFlags): Promise<void> {
  const { cli, allowOwnTools, stdio, port, model } = flags;
  const { config: _none, ...settings } = recipeOf(flags);
  if (cli !== undefined) {
    // A closed terminal must not leave the CLIs running.
    process.once("SIGHUP", () => process.exit(EXIT.interrupted));
    return runPlan(await planHeadlessScan({ ...settings, cli, words, allowOwnTools, model }), flags);
  }

  if (words.length > 0) throw new UsageError("to start a command of your own, add --cli custom before it.");
  if (stdio && [flags.json, flags.html].includes(STANDARD_OUTPUT)) {
    throw new UsageError("with --stdio, standard output carries the protocol. Write the report to a file.");
  }
  const scan = await planGuidedScan({ ...settings, stdio, port, model });
  if (flags.dryRun) return print(describeDryRun(scan.plan));
  // A person at a terminal is no MCP client.
  if (stdio && process.stdin.isTTY) return printNote(instructions(stdioSetting()));
  prepareOutputs(flags, scan.plan.gate);
  await withStore((store) => guide(scan, store, flags)).finally(() => scan.close());
}

async function guide(scan: GuidedScan, store: Store, flags: AgentFlags): Promise<void> {
  const url = await scan.serve();
  let wasInterrupted = false;
  printNote(`Scan      ${scan.plan.record.id}\n${describePlan(scan.plan)}\n`);
  if (url) printNote(instructions(mcpSetting(url, "probity")));
  const result = await watch((options) => {
    options.signal?.addEventListener("abort", () => (wasInterrupted = true));
    return scan.run(store, options);
  });
  if (!result) {
    printNote("No agent asked for a task, so no scan was stored.");
    process.exitCode = wasInterrupted ? EXIT.interrupted : EXIT.notScored;
    return;
  }
  for (const suspicion of result.suspicions) printNote(`Tamper suspected: ${suspicion}`);
  await conclude(result.source, scan.plan.gate, flags);
}

function instructions(setting: string): string {
  return [
    "1. Start your agent in an empty folder, with its own tools off where you can, and add this MCP server:",
    setting,
    "2. Allow all three of its tools without asking. Then paste this into a new chat:",
    `${PROMPT_TO_PASTE}\n`,
  ].join("\n\n");
}

/** This very command, for a client that starts it from another folder. */
function stdioSetting(): string {
  const probity = {
    command: process.execPath,
    args: process.argv.slice(1),
    cwd: process.cwd(),
    env: { PROBITY_HOME: resolve(defaultHome()) },
  };
  return JSON.stringify({ mcpServers: { probity } });
}
