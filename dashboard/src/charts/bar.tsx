import type { ReactNode } from "react";
import { formatNumber } from "../../../src/model/display.ts";
import type { Counts } from "../../../src/model/report.ts";
import { TALLY_TERMS } from "../../../src/model/terms.ts";
import { countShares } from "../../../src/model/wording.ts";

export interface Stretch {
  tone: string;
  /** Percentages of the whole bar. */
  from: number;
  to: number;
}

/** Decoration for figures that stand beside it. */
export function Bar({ stretches }: { stretches: readonly Stretch[] }): ReactNode {
  return (
    <svg className="bar" aria-hidden="true">
      {stretches.map(
        ({ tone, from, to }, index) =>
          to > from && (
            <rect key={index} className={tone} x={`${from}%`} width={`${to - from}%`} height="100%" />
          ),
      )}
    </svg>
  );
}

export function CountsBar({ counts }: { counts: Counts }): ReactNode {
  return <Bar stretches={countShares(counts).map(({ tally, from, to }) => ({ tone: tally, from, to }))} />;
}

export function CountsLegend({ counts }: { counts: Counts }): ReactNode {
  return (
    <ul className="legend">
      {countShares(counts).map(({ tally }) => (
        <li key={tally} className={tally} title={TALLY_TERMS[tally].explanation}>
          {formatNumber(counts[tally])} {TALLY_TERMS[tally].title.toLowerCase()}
        </li>
      ))}
    </ul>
  );
}
