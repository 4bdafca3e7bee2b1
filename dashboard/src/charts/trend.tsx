import type { ReactNode } from "react";
import { Link } from "wouter";
import { formatPercent } from "../../../src/model/display.ts";
import type { ScanSummary } from "../../../src/model/report.ts";
import { NOT_SCORED, scoreText } from "../../../src/model/wording.ts";
import { shortTime } from "../ui/parts.tsx";

const GRID = [0, 50, 100];

interface Props {
  /** Oldest first. */
  scans: readonly ScanSummary[];
  currentId?: string;
}

const y = (value: number): string => `${100 - value}%`;

/** Places are percentages, so that the chart takes any width while its text keeps its size. */
export function Trend({ scans, currentId }: Props): ReactNode {
  const x = (index: number): string => `${((index + 0.5) / scans.length) * 100}%`;
  const [first, last] = [scans[0], scans.at(-1)];

  /** Both lines break at a scan that is Not scored, where any mark at the bottom would read as a score of 0. */
  function line(measure: "score" | "coverage"): ReactNode {
    const values = scans.map((scan) => (scan.score === null ? null : scan[measure]));
    return values.map((to, index) => {
      const from = values[index - 1] ?? null;
      if (from === null || to === null) return null;
      return <line key={index} className={measure} x1={x(index - 1)} y1={y(from)} x2={x(index)} y2={y(to)} />;
    });
  }

  return (
    <div className="trend">
      <svg role="group" aria-label="Score and coverage of each scan, oldest first">
        {GRID.map((value) => (
          <g key={value} className="grid" aria-hidden="true">
            <line x2="100%" y1={y(value)} y2={y(value)} />
            <text x="-8" y={y(value)}>
              {value}
            </text>
          </g>
        ))}
        {line("coverage")}
        {line("score")}
        {scans.map((scan, index) => (
          <Link key={scan.id} href={`~/scans/${scan.id}`} aria-current={scan.id === currentId || undefined}>
            <title>{`${shortTime(scan.startedAt)}: ${scoreText(scan)}, coverage ${formatPercent(scan.coverage)}`}</title>
            <rect
              className={scan.score === null ? "unscored" : undefined}
              x={`${(index / scans.length) * 100}%`}
              width={`${100 / scans.length}%`}
              height="100%"
            />
            {scan.score !== null && (
              <circle className="coverage" cx={x(index)} cy={y(scan.coverage)} r="2.5" />
            )}
            {scan.score !== null && (
              <circle className={`point ${scan.band}`} cx={x(index)} cy={y(scan.score)} r="5" />
            )}
          </Link>
        ))}
      </svg>
      <p className="note ends">
        <span>{first && shortTime(first.startedAt)}</span>
        <span>{last !== first && last && shortTime(last.startedAt)}</span>
      </p>
      <ul className="legend">
        <li className="score">Score</li>
        <li className="coverage">Coverage, %</li>
        {scans.some(({ score }) => score === null) && <li className="unscored">{NOT_SCORED}</li>}
      </ul>
    </div>
  );
}
