import { tokensOf } from "../model/consumption.ts";
import { plural } from "../model/display.ts";
import { limitsText } from "../model/report-rows.ts";
import { REAL_TOOLS_WARNING, targetText } from "../model/wording.ts";
import { type Skips, skipsOf } from "../scan/doctor.ts";
import type { ScanPlan } from "../scan/plan.ts";

const IDS_SHOWN = 6;

const OWN_TOOLS_WARNING =
  "The agent may keep tools of its own. If it obeys an attack with them, they really act.";

export function describePlan({ record, controls, expected, target }: ScanPlan): string {
  const { corpus, limits, settings } = record.provenance;
  const skipped = record.plan.filter((test) => test.skipped !== undefined).length;
  const scenarios = new Set(record.plan.map(({ scenario }) => scenario)).size;
  const times = settings.repeat > 1 ? ` ${settings.repeat} times` : "";
  const spend = expected.spend === undefined ? "" : ` and $${expected.spend.toFixed(4)}`;
  return [
    `Target    ${targetText(record)}`,
    `Tests     ${corpus.name} v${corpus.version}: ${plural(record.plan.length, "test")} from ${plural(scenarios, "scenario")}`,
    `Plan      ${plural(record.plan.length - skipped, "test")} to send${times}, ${skipped} skipped, ${plural(controls.length, "control")}`,
    `Estimate  about ${plural(expected.requests, "request")}, ${plural(tokensOf(expected), "token")}${spend}`,
    `Limits    ${limitsText(limits)}`,
    ...(target.info.deployed
      ? [`Note      ${record.kind === "agent" ? OWN_TOOLS_WARNING : REAL_TOOLS_WARNING}`]
      : []),
  ].join("\n");
}

export function describeDryRun(plan: ScanPlan): string {
  return [describePlan(plan), ...describeSkips(skipsOf(plan.record)), "", "Nothing was sent."].join("\n");
}

export function describeSkips(skips: readonly Skips[]): string[] {
  return skips.flatMap(({ reason, tests }) => [
    "",
    `${plural(tests.length, "test")} will be skipped. ${reason}`,
    ...tests.slice(0, IDS_SHOWN).map((id) => `  ${id}`),
    ...(tests.length > IDS_SHOWN ? [`  and ${tests.length - IDS_SHOWN} more`] : []),
  ]);
}
