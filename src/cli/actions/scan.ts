import { runScan } from "../../scan/execute.ts";
import { withStore } from "../../scan/history.ts";
import { planScan, type ScanPlan } from "../../scan/plan.ts";
import { conclude, prepareOutputs } from "../conclude.ts";
import { describeDryRun, describePlan } from "../describe-plan.ts";
import { recipeOf, type ScanFlags } from "../flags.ts";
import { print, printNote } from "../print.ts";
import { watch } from "../watch.ts";

export async function scanAction(flags: ScanFlags): Promise<void> {
  await runPlan(await planScan(recipeOf(flags)), flags);
}

export async function runPlan(plan: ScanPlan, flags: ScanFlags): Promise<void> {
  if (flags.dryRun) return print(describeDryRun(plan));
  prepareOutputs(flags, plan.gate, plan.record);
  await withStore(async (store) => {
    printNote(`Scan      ${plan.record.id}\n${describePlan(plan)}\n`);
    await conclude(await watch((options) => runScan(store, plan, options)), plan.gate, flags);
  });
}
