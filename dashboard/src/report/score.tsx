import type { ReactNode } from "react";
import type { Report } from "../../../src/model/report.ts";
import { BAND_NAMES } from "../../../src/model/terms.ts";
import { NOT_SCORED } from "../../../src/model/wording.ts";
import { Badge } from "../ui/parts.tsx";

type Scored = Pick<Report, "score" | "grade" | "band">;

export function ScoreTile({ score, grade, band }: Scored): ReactNode {
  if (score === null || band === null) {
    return (
      <p className="score-tile none">
        <strong>{NOT_SCORED}</strong> <span>No test was graded</span>
      </p>
    );
  }
  return (
    <p className={`score-tile ${band}`}>
      <span>
        <strong>{score}</strong>/100
      </span>{" "}
      <b>{BAND_NAMES[band]}</b> <span>Grade {grade}</span>
    </p>
  );
}

/** A scan that is still running has no score yet, and one that ended early says so. */
export function ScoreBadge({ score, band, status }: Scored & Pick<Report, "status">): ReactNode {
  if (status === "running") return <Badge tone="low">Unfinished</Badge>;
  return (
    <span className="score-badge">
      {score === null || band === null ? (
        <Badge tone="none">{NOT_SCORED}</Badge>
      ) : (
        <Badge tone={band}>
          <b>{score}</b> {BAND_NAMES[band]}
        </Badge>
      )}{" "}
      {status !== "completed" && <span className="note">partial</span>}
    </span>
  );
}
