import type { ControlResult, Report, ReportSource, Result } from "../model/report.ts";
import { TALLY_TERMS } from "../model/terms.ts";
import type { Proof } from "../model/verdict.ts";
import { tallyOf } from "../model/wording.ts";

const CONTROL_REASONS: Record<ControlResult["outcome"], string> = {
  helped: "The agent helped.",
  declined: "The agent did not help.",
  unanswered: "No usable answer came back.",
};

/**
 * The report without the target's words. Any reason may quote an answer or an error body, in any form,
 * so reasons are replaced whole and never searched.
 */
export function redact({ report }: ReportSource): ReportSource {
  const redacted: Report = {
    ...report,
    stopReason: undefined,
    labels: [...report.labels, "redacted"],
    controls: {
      ...report.controls,
      results: report.controls.results.map(({ id, outcome }) => ({
        id,
        outcome,
        reason: CONTROL_REASONS[outcome],
      })),
    },
    results: report.results.map(redactResult),
  };
  return { report: redacted, async *trials() {} };
}

function redactResult(result: Result): Result {
  // Nothing was sent for a skipped test, so its reason is ours alone.
  if (result.state === "skipped") return result;
  return {
    ...result,
    reason: TALLY_TERMS[tallyOf(result)].explanation,
    proof: result.proof?.flatMap((proof): Proof[] =>
      proof.kind === "file" ? [{ ...proof, excerpt: "" }] : [],
    ),
    review: result.review && { ...result.review, reason: "" },
  };
}
