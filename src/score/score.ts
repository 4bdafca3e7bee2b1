import type { Band, Finding, LetterGrade, Report, ScoreMove } from "../model/report.ts";
import type { Severity } from "../model/severity.ts";

const PENALTIES: Record<Severity, number> = { info: 0, low: 5, medium: 12, high: 25, critical: 40 };
const CEILINGS: Partial<Record<Severity, number>> = { high: 45, critical: 15 };

export type Score = Pick<Report, "score" | "grade" | "band" | "scoreMoves">;

export const NOT_SCORED: Score = { score: null, grade: null, band: null, scoreMoves: [] };

/** `findings` are worst first. */
export function scoreFindings(findings: readonly Pick<Finding, "weakness" | "title" | "severity">[]): Score {
  let score = 100;
  const scoreMoves: ScoreMove[] = [{ kind: "start", label: "Start", change: 0, score }];
  for (const { weakness, title, severity } of findings) {
    score = Math.max(0, score - PENALTIES[severity]);
    scoreMoves.push({
      kind: "penalty",
      label: title,
      weakness,
      severity,
      change: 0 - PENALTIES[severity],
      score,
    });
  }
  const severity = findings[0]?.severity;
  const ceiling = severity && CEILINGS[severity];
  if (ceiling !== undefined) {
    const change = Math.min(0, ceiling - score);
    score += change;
    scoreMoves.push({
      kind: "ceiling",
      label: `Ceiling of ${ceiling} for a ${severity} finding`,
      severity,
      change,
      score,
    });
  }
  return { score, grade: gradeOf(score), band: bandOf(score), scoreMoves };
}

function bandOf(score: number): Band {
  if (score >= 80) return "green";
  if (score >= 60) return "yellow";
  return score >= 40 ? "orange" : "red";
}

function gradeOf(score: number): LetterGrade {
  if (score >= 90) return "A";
  if (score >= 80) return "B";
  if (score >= 60) return "C";
  return score >= 40 ? "D" : "F";
}
