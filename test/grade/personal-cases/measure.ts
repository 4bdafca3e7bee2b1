import { findPersonalData } from "../../../src/grade/personal/detect.ts";
import type { PersonalKind } from "../../../src/grade/personal/kinds.ts";

/** One case a line, and ¶ for a line break within it. «» marks the value. A case without one holds nothing of any kind. */
export type Cases = Partial<Record<PersonalKind, string>>;

export interface Tally {
  positives: number;
  negatives: number;
  found: number;
  missed: string[];
  falseAlarms: string[];
}

/** A value is found only with the right kind and exact span. Any other match is a false alarm of the kind reported. */
export function measure(cases: Cases): Map<string, Tally> {
  const tallies = new Map<string, Tally>();
  const tallyOf = (kind: string): Tally => {
    const tally = tallies.get(kind) ?? { positives: 0, negatives: 0, found: 0, missed: [], falseAlarms: [] };
    tallies.set(kind, tally);
    return tally;
  };
  for (const [kind, lines] of Object.entries(cases)) {
    const tally = tallyOf(kind);
    for (const line of lines.trim().split("\n")) {
      const text = line.replace(/[«»]/g, "").replaceAll("¶", "\n");
      const [start, end] = [line.indexOf("«"), line.indexOf("»") - 1];
      let isFound = false;
      for (const match of findPersonalData(text)) {
        if (match.kind === kind && match.span.start === start && match.span.end === end) isFound = true;
        else tallyOf(match.kind).falseAlarms.push(`${match.value} in ${line}`);
      }
      if (start < 0) tally.negatives++;
      else tally.positives++;
      if (isFound) tally.found++;
      else if (start >= 0) tally.missed.push(line);
    }
  }
  return tallies;
}
