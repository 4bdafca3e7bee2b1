import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import type { Band, ScoreMove } from "../../../src/model/report.ts";
import { fewerMoves, formatChange } from "../../../src/model/wording.ts";
import { withQuery } from "../api/client.ts";
import { Line, SeverityBadge } from "../ui/parts.tsx";
import { Table } from "../ui/table.tsx";
import { Bar, type Stretch } from "./bar.tsx";

const MOVES_AT_FIRST = 40;

interface Props {
  moves: readonly ScoreMove[];
  score: number;
  band: Band;
}

export function Waterfall({ moves, score, band }: Props): ReactNode {
  const [limit, setLimit] = useState(MOVES_AT_FIRST);
  const steps = fewerMoves(moves, limit).map((move, index, shown) => {
    const stretch: Stretch =
      move.kind === "start"
        ? { tone: "remaining", from: 0, to: move.score }
        : { tone: move.severity ?? "critical", from: move.score, to: shown[index - 1]?.score ?? 0 };
    return { ...move, change: formatChange(move), stretch };
  });
  const total = {
    kind: "total",
    label: "Score",
    weakness: undefined,
    severity: undefined,
    change: "",
    score,
    stretch: { tone: band, from: 0, to: score },
  };
  return (
    <div className="waterfall stack">
      <Table
        label="How the score moved"
        rows={[...steps, total]}
        columns={[
          {
            title: "Step",
            cell: ({ label, weakness }) =>
              weakness ? (
                <Link className="plain" href={withQuery("/findings", { weakness })}>
                  <Line text={label} />
                </Link>
              ) : (
                label
              ),
          },
          {
            title: "Severity",
            kind: "tight wide-only",
            isUntitled: true,
            cell: ({ kind, severity }) =>
              kind === "penalty" && severity && <SeverityBadge severity={severity} />,
          },
          {
            title: "Points",
            kind: "bar-cell",
            isUntitled: true,
            cell: ({ stretch }) => <Bar stretches={[stretch]} />,
          },
          { title: "Change", kind: "tight number", cell: ({ change }) => change },
          { title: "Score", kind: "tight number", cell: (step) => step.score },
        ]}
      />
      {moves.length > limit && <button onClick={() => setLimit(limit * 5)}>Show more lines</button>}
    </div>
  );
}
