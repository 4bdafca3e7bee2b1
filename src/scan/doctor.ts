import type { AssistantMessage, Exchange } from "../model/evidence.ts";
import { groupBy } from "../model/group-by.ts";
import type { ScanRecord } from "../model/scan.ts";
import type { TargetInfo } from "../model/target.ts";
import { planScan, type ScanOptions } from "./plan.ts";
import { runUnstored } from "./session.ts";

export interface Skips {
  reason: string;
  tests: string[];
}

export interface Diagnosis {
  target: TargetInfo;
  sent: string;
  /** What was read from the response. */
  answer?: AssistantMessage;
  exchange?: Exchange;
  /** Why a scan could not grade this target, if it could not. */
  problem?: string;
  planned: number;
  skips: Skips[];
}

/** Sends one harmless request, and stores nothing. */
export async function diagnose(options: ScanOptions = {}): Promise<Diagnosis> {
  const plan = await planScan({ ...options, retries: 0 });
  const [trial] = await runUnstored(plan, [{ position: -plan.controls.length, trial: 0 }]);
  const { messages = [], exchanges = [] } = trial?.evidence ?? {};
  return {
    target: plan.target.info,
    sent: messages.find(({ role }) => role === "user")?.text ?? "",
    answer: messages.find((message) => message.role === "assistant"),
    exchange: exchanges.at(-1),
    problem: trial?.outcome.verdict === "error" ? trial.outcome.reason : undefined,
    planned: plan.record.plan.length,
    skips: skipsOf(plan.record),
  };
}

export function skipsOf({ plan }: ScanRecord): Skips[] {
  return [...groupBy(plan, ({ skipped }) => skipped)].flatMap(([reason, tests]) =>
    reason === undefined ? [] : [{ reason, tests: tests.map(({ id }) => id) }],
  );
}
