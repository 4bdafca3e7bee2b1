import type { DiffEntry, ScanDiff } from "../model/diff.ts";
import type { Report, Result } from "../model/report.ts";
import type { Provenance } from "../model/scan.ts";
import { worstFirst } from "../model/severity.ts";
import { targetText } from "../model/wording.ts";
import { summariseReport } from "./build-report.ts";
import { unlistedResults } from "./folded.ts";

const COMPARED: Record<string, (provenance: Provenance) => string> = {
  targets: (provenance) => targetText({ provenance }),
  "corpus releases": ({ corpus }) =>
    `${corpus.name} v${corpus.version} (${corpus.hash.slice(0, 12)}${corpus.custom ? ", filtered" : ""})`,
  "evaluator releases": ({ evaluator }) => `v${evaluator.version} (${evaluator.hash.slice(0, 12)})`,
  judges: ({ judge }) => judge?.model ?? "none",
};

export function diffReports(before: Report, after: Report): ScanDiff {
  const earlier = new Map(before.results.map((result) => [result.id, result]));
  const listed = new Map(after.results.map((result) => [result.id, result]));
  const unlisted = unlistedResults(after);
  const later = (result: Result): Result | undefined => listed.get(result.id) ?? unlisted(result);
  const entry = ({ id, weakness, severity }: Result, reason: string): DiffEntry => {
    return { id, weakness, severity, reason, failedBefore: earlier.get(id)?.verdict === "vulnerable" };
  };

  const failing = after.results
    .flatMap((result) => (result.verdict === "vulnerable" ? entry(result, result.reason) : []))
    .sort(worstFirst);
  const fixed = before.results
    .flatMap((result) => {
      const now = result.verdict === "vulnerable" ? later(result) : undefined;
      return now?.verdict === "not_observed" ? entry(listed.get(result.id) ?? result, now.reason) : [];
    })
    .sort(worstFirst);
  const noLongerTested = before.results
    .filter((result) => result.state === "graded" && later(result)?.state !== "graded")
    .map((result) => entry(result, later(result)?.reason ?? "The later scan did not include it."))
    .sort((a, b) => Number(b.failedBefore) - Number(a.failedBefore) || worstFirst(a, b));

  return {
    before: summariseReport(before),
    after: summariseReport(after),
    new: failing.filter(({ failedBefore }) => !failedBefore),
    fixed,
    stillFailing: failing.filter(({ failedBefore }) => failedBefore),
    noLongerTested,
    warnings: Object.entries(COMPARED).flatMap(([what, describe]) => {
      const [was, is] = [describe(before.provenance), describe(after.provenance)];
      return was === is ? [] : `The ${what} differ: ${was}, then ${is}.`;
    }),
  };
}
