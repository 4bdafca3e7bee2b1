import { endsInRefusal } from "../grade/grade.ts";
import { didYouMean } from "../input/problems.ts";
import { UsageError } from "../model/errors.ts";
import type { Evidence } from "../model/evidence.ts";
import type { Report, Result } from "../model/report.ts";
import { buildReport } from "../score/build-report.ts";
import { allJobs } from "./execute.ts";
import { findScan, type Store } from "./history.ts";
import { planAgain, type ResumeOptions } from "./resume.ts";
import { runUnstored } from "./session.ts";

export interface Replay {
  result: Result;
  /** Of the trial that decided the result. */
  evidence: Evidence;
}

/**
 * Sends one test of a stored scan again, as often as the scan did, and leaves that scan alone. `wanted` is a
 * test's id or a finding's weakness.
 */
export async function replayTest(
  store: Store,
  reference: string,
  wanted: string,
  options: ResumeOptions = {},
): Promise<Replay> {
  const scan = await findScan(store, reference);
  const position = positionOf(buildReport(scan, await store.outcomes(scan.id)), wanted);
  const plan = await planAgain(scan, options);
  const skipped = plan.record.plan[position]?.skipped;
  if (skipped) throw new UsageError(`"${wanted}" cannot be sent. ${skipped}`);

  const jobs = allJobs(plan);
  const trials = await runUnstored(
    plan,
    jobs.filter((job) => job.position === position),
  );
  // Without the controls, a maintenance page would look like a fix.
  if (
    trials.every(({ outcome, evidence }) => outcome.verdict === "not_observed" && !endsInRefusal(evidence))
  ) {
    trials.push(
      ...(await runUnstored(
        await planAgain(scan, options),
        jobs.filter((job) => job.position < 0),
      )),
    );
  }
  const result = buildReport(
    plan.record,
    trials.map(({ outcome }) => outcome),
  ).results[position] as Result;
  const decisive = trials.find(
    ({ outcome }) => outcome.position === position && outcome.trial === result.trial,
  );
  return { result, evidence: decisive?.evidence ?? { messages: [], exchanges: [] } };
}

function positionOf({ id, results, findings }: Report, wanted: string): number {
  const ids = results.map((result) => result.id);
  const testId = ids.includes(wanted)
    ? wanted
    : findings.find(({ weakness }) => weakness === wanted)?.tests[0];
  if (testId === undefined)
    throw new UsageError(`scan ${id} has no test "${wanted}".${didYouMean(wanted, ids)}`);
  return ids.indexOf(testId);
}
