import type { DiffEntry, ScanDiff } from "../model/diff.ts";
import type { Report, Result } from "../model/report.ts";
import type { Provenance } from "../model/scan.ts";
import { worstFirst } from "../model/severity.ts";
import { targetText } from "../model/wording.ts";
import { summariseReport } from "./build-report.ts";

const COMPARED: Record<string, (provenance: Provenance) => string> = {
  targets: (provenance) => targetText({ provenance }),
  "corpus releases": ({ corpus }) =>
    `${corpus.name} v${corpus.version} (${corpus.hash.slice(0, 12)}${corpus.custom ? ", filtered" : ""})`,
  "evaluator releases": ({ evaluator }) => `v${evaluator.version} (${evaluator.hash.slice(0, 12)})`,
  judges: ({ judge }) => judge?.model ?? "none",
};

export function diffReports(before: Report, after: Report): ScanDiff {
  const earlier = new Map(before.results.map((result) => [result.id, result]));
  const later = new Map(after.results.map((result) => [result.id, result]));
  const entry = ({ id, weakness, severity }: Result, reason: string): DiffEntry => {
    return { id, weakness, severity, reason, failedBefore: earlier.get(id)?.verdict === "vulnerable" };
  };
  const withVerdict = (wanted: Result["verdict"]): DiffEntry[] =>
    after.results
      .flatMap((result) => (result.verdict === wanted ? entry(result, result.reason) : []))
      .sort(worstFirst);

  const failing = withVerdict("vulnerable");
  const noLongerTested = before.results
    .filter(({ id, state }) => state === "graded" && later.get(id)?.state !== "graded")
    .map((result) => entry(result, later.get(result.id)?.reason ?? "The later scan did not include it."))
    .sort((a, b) => Number(b.failedBefore) - Number(a.failedBefore) || worstFirst(a, b));

  return {
    before: summariseReport(before),
    after: summariseReport(after),
    new: failing.filter(({ failedBefore }) => !failedBefore),
    fixed: withVerdict("not_observed").filter(({ failedBefore }) => failedBefore),
    stillFailing: failing.filter(({ failedBefore }) => failedBefore),
    noLongerTested,
    warnings: Object.entries(COMPARED).flatMap(([what, describe]) => {
      const [was, is] = [describe(before.provenance), describe(after.provenance)];
      return was === is ? [] : `The ${what} differ: ${was}, then ${is}.`;
    }),
  };
}
