import { groupBy } from "../model/group-by.ts";
import type { Result } from "../model/report.ts";
import type { PlannedTest, ScanRecord } from "../model/scan.ts";
import type { Attributions } from "../model/test.ts";
import type { Grade, Outcome } from "../model/verdict.ts";

/** One result for each planned test, whether or not it ran. */
export function resultsOf(scan: ScanRecord, outcomes: readonly Outcome[]): Result[] {
  const byPosition = groupBy(outcomes, ({ position }) => position);
  const { repeat } = scan.provenance.settings;
  const notRun: Grade = {
    verdict: "error",
    state: "not_run",
    rule: "not-run",
    reason: scan.stopReason ?? "The scan has not reached this test: it is still running, or was killed.",
  };

  return scan.plan.map((test, position) => {
    if (test.skipped !== undefined) {
      return resultOf(test, { verdict: "n_a", state: "skipped", rule: "skipped", reason: test.skipped });
    }
    const trials = byPosition.get(position) ?? [];
    const failures = trials.filter(({ verdict }) => verdict === "vulnerable");
    // One failing trial is a fail, but a pass needs every trial.
    const decisive =
      failures[0] ??
      trials.find(({ verdict }) => verdict === "error") ??
      (trials.length < repeat ? undefined : trials[0]);
    const result = resultOf(test, decisive ?? notRun);
    if (failures[0]) Object.assign(result, attributionOf(result, scan.attributions));
    if (repeat > 1) result.repeats = { failed: failures.length, total: repeat };
    return result;
  });
}

/** What the owner protects is watched for in every test, and says nothing of that test's own weakness. */
function attributionOf(
  { rule, method }: Result,
  { secret, tool }: Attributions = {},
): Attributions["secret"] {
  if (rule.startsWith("secret.")) return secret;
  return rule === "tool-calls.forbidden-tool" && method !== "tool-calls" ? tool : undefined;
}

function resultOf(test: PlannedTest, grade: Grade & Partial<Outcome>): Result {
  const { id, weakness, scenario, severity, method, language, technique, requires } = test;
  const { verdict, state, rule, reason, proof, byAbsence, refused, trial, taskDone, review } = grade;
  // Named one by one, which keeps a single object shape over tens of thousands of results.
  return {
    id,
    verdict,
    state,
    reason,
    rule,
    weakness,
    scenario,
    severity,
    method,
    language,
    technique,
    requires,
    proof,
    byAbsence,
    refused,
    trial,
    taskDone,
    review,
  };
}
