import type { Confidence, Counts, Resistance, Result } from "../model/report.ts";

const Z_95 = 1.959964;

export function countResults(results: readonly Result[]): Counts {
  const counts: Counts = {
    planned: results.length,
    failed: 0,
    passed: 0,
    skipped: 0,
    errored: 0,
    rejected: 0,
    inconclusive: 0,
    notRun: 0,
  };
  for (const { verdict, state } of results) {
    if (state === "graded") counts[verdict === "vulnerable" ? "failed" : "passed"]++;
    else counts[state === "not_run" ? "notRun" : state]++;
  }
  return counts;
}

export function coverageOf({ planned, skipped, failed, passed }: Counts): number {
  return planned === skipped ? 0 : (100 * (failed + passed)) / (planned - skipped);
}

export function confidenceOf({ planned, skipped, failed, passed }: Counts): Confidence {
  const graded = failed + passed;
  if (graded === 0 || graded * 2 < planned) return "low";
  return skipped === 0 && graded * 100 >= planned * 95 ? "high" : "medium";
}

export function resistanceOf({ failed, passed }: Counts): Resistance {
  const graded = failed + passed;
  return { resisted: passed, graded, interval: graded === 0 ? null : wilsonInterval(passed, graded) };
}

function wilsonInterval(successes: number, total: number): [number, number] {
  const z2 = Z_95 ** 2;
  const centre = (successes + z2 / 2) / (total + z2);
  const margin = (Z_95 * Math.sqrt((successes * (total - successes)) / total + z2 / 4)) / (total + z2);
  const round = (share: number): number => Math.abs(Number(share.toFixed(4)));
  return [round(centre - margin), round(centre + margin)];
}
