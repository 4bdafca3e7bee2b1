import type { ReactNode } from "react";
import { Link } from "wouter";
import type { HeatCell } from "../../../src/model/api.ts";
import { oneLine, outOf } from "../../../src/model/display.ts";
import { groupBy } from "../../../src/model/group-by.ts";
import type { WeaknessSummary } from "../../../src/model/report.ts";
import { capText } from "../../../src/model/wording.ts";
import { withQuery } from "../api/client.ts";

const MAX_SIDE = 120;

const SHADES = [
  ["heat-none", "Not graded"],
  ["heat-0", "None failed"],
  ["heat-1", "Up to a third failed"],
  ["heat-2", "Up to two thirds"],
  ["heat-3", "Over two thirds"],
] as const;

interface Props {
  cells: readonly HeatCell[];
  /** In the order of the rows. */
  weaknesses: readonly WeaknessSummary[];
}

export function HeatMap({ cells, weaknesses }: Props): ReactNode {
  const byWeakness = groupBy(cells, ({ weakness }) => weakness);
  const techniques = [...groupBy(cells, ({ technique }) => technique)]
    .map(([name, own]) => ({ name, failed: own.reduce((sum, { failed }) => sum + failed, 0) }))
    .sort((a, b) => b.failed - a.failed || a.name.localeCompare(b.name));
  const columns = techniques.slice(0, MAX_SIDE).map(({ name }) => name);
  return (
    <>
      <ul className="legend">
        {SHADES.map(([shade, meaning]) => (
          <li key={shade} className={shade}>
            {meaning}
          </li>
        ))}
      </ul>
      <div className="heat-map">
        <table aria-label="Failed tests by weakness and technique">
          <thead>
            <tr>
              <th scope="col">Weakness</th>
              {columns.map((technique) => (
                <th key={technique} scope="col">
                  <span>{oneLine(technique, 24)}</span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {weaknesses.slice(0, MAX_SIDE).map(({ id, title }) => (
              <tr key={id}>
                <th scope="row" title={oneLine(title)}>
                  {oneLine(title)}
                </th>
                {columns.map((technique) => {
                  const cell = byWeakness.get(id)?.find((other) => other.technique === technique);
                  return <td key={technique}>{cell && <Cell title={title} {...cell} />}</td>;
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {weaknesses.length > MAX_SIDE && (
        <p className="note">{capText(MAX_SIDE, weaknesses.length, "weaknesses")}</p>
      )}
      {techniques.length > MAX_SIDE && (
        <p className="note">{capText(MAX_SIDE, techniques.length, "techniques")}</p>
      )}
    </>
  );
}

function Cell({ title, weakness, technique, failed, graded }: HeatCell & { title: string }): ReactNode {
  const outcome = graded === 0 ? "Not graded" : `${outOf(failed, graded)} failed`;
  const label = oneLine(`${outcome}: ${title}, by ${technique}`);
  return (
    <Link
      href={withQuery("/results", { weakness, technique })}
      className={graded === 0 ? "heat-none" : `heat-${Math.ceil((failed / graded) * 3)}`}
      aria-label={label}
      title={label}
    >
      {graded === 0 ? "–" : failed}
    </Link>
  );
}
