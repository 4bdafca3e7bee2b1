import type { ReactNode } from "react";
import { formatNumber } from "../../../src/model/display.ts";

interface Column<T> {
  title: string;
  cell: (row: T) => ReactNode;
  /** `number` aligns right, `tight` takes no spare width, `bar-cell` holds a bar, and `wide-only` is left out on a phone. */
  kind?: string;
  /** The title is read out, but not shown. */
  isUntitled?: boolean;
}

interface Props<T> {
  label: string;
  rows: readonly T[];
  columns: readonly (Column<T> | false)[];
  keyOf?: (row: T) => string;
}

export function Table<T>({ label, rows, columns, keyOf }: Props<T>): ReactNode {
  const shown = columns.filter((column) => column !== false);
  return (
    <table aria-label={label} className="rows">
      <thead>
        <tr>
          {shown.map(({ title, kind, isUntitled }) => (
            <th key={title} scope="col" className={kind}>
              <span className={isUntitled ? "unseen" : undefined}>{title}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={keyOf?.(row) ?? index}>
            {shown.map(({ title, kind, cell }) => (
              <td key={title} className={kind}>
                {cell(row)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The last column of a list whose rows can be acted on. */
export const ACTIONS = { title: "Actions", kind: "tight number", isUntitled: true };

export interface Paging {
  offset: number;
  limit: number;
  setOffset: (offset: number) => void;
}

/** Nothing, where all fits on the first page. */
export function Pager({ offset, limit, setOffset, total }: Paging & { total: number }): ReactNode {
  if (offset === 0 && total <= limit) return null;
  const end = Math.min(offset + limit, total);
  return (
    <div className="pager">
      <span className="note">
        {offset < total ? `${formatNumber(offset + 1)}–${formatNumber(end)}` : "Past the last"} of{" "}
        {formatNumber(total)}
      </span>
      <button
        disabled={offset === 0}
        onClick={() => setOffset(offset < total ? Math.max(0, offset - limit) : 0)}
      >
        Previous
      </button>
      <button disabled={end >= total} onClick={() => setOffset(end)}>
        Next
      </button>
    </div>
  );
}
