import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import type { ScanItem } from "../../../src/model/api.ts";
import { formatNumber, formatPercent, plural } from "../../../src/model/display.ts";
import { withQuery } from "../api/client.ts";
import { useApi } from "../api/hooks.tsx";
import { CountsBar } from "../charts/bar.tsx";
import { ScoreBadge } from "../report/score.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Card } from "../ui/page.tsx";
import { Badge, shortTime, Time } from "../ui/parts.tsx";
import { Pager, Table } from "../ui/table.tsx";
import { useUrlPaging } from "../ui/url-state.ts";
import { selectionName, targetName } from "./names.ts";

const PAGE_SIZE = 25;

export function ScanList({ series, whenEmpty }: { series?: string; whenEmpty: ReactNode }): ReactNode {
  const paging = useUrlPaging(PAGE_SIZE);
  const [picked, setPicked] = useState<ScanItem[]>([]);
  const scans = useApi(
    "listScans",
    { query: { series, offset: paging.offset, limit: paging.limit } },
    { keepLast: true, pollWhile: ({ items }) => items.some(({ status }) => status === "running") },
  );
  const [before, after] = picked.toSorted((a, b) => a.startedAt.localeCompare(b.startedAt));

  function picker(scan: ScanItem): ReactNode {
    const others = picked.filter(({ id }) => id !== scan.id);
    return (
      <input
        type="checkbox"
        aria-label={`Compare ${targetName(scan.target, scan)}, ${shortTime(scan.startedAt)}`}
        checked={others.length < picked.length}
        onChange={({ target }) => setPicked(target.checked ? [...others.slice(-1), scan] : others)}
      />
    );
  }

  return (
    <Loaded query={scans}>
      {({ items, total }) =>
        total === 0 ? (
          whenEmpty
        ) : (
          <Card
            title={plural(total, "scan")}
            actions={
              before && after ? (
                <Link
                  className="button primary"
                  href={withQuery("/compare", { before: before.id, after: after.id })}
                >
                  Compare these two
                </Link>
              ) : (
                total > 1 && <span className="note">Tick two to compare them</span>
              )
            }
          >
            <Table
              label="Scans, newest first"
              rows={items}
              keyOf={({ id }) => id}
              columns={[
                total > 1 && { title: "Compare", kind: "tight", isUntitled: true, cell: picker },
                { title: "Scan", cell: (scan) => <ScanName {...scan} /> },
                { title: "Score", kind: "tight", cell: (scan) => <ScoreBadge {...scan} /> },
                {
                  title: "Findings",
                  kind: "tight number wide-only",
                  cell: ({ findings }) => formatNumber(findings),
                },
                {
                  title: "Results",
                  kind: "bar-cell short wide-only",
                  cell: ({ counts }) => <CountsBar counts={counts} />,
                },
                { title: "Coverage", kind: "tight number", cell: ({ coverage }) => formatPercent(coverage) },
              ]}
            />
            <Pager total={total} {...paging} />
          </Card>
        )
      }
    </Loaded>
  );
}

function ScanName(scan: ScanItem): ReactNode {
  return (
    <>
      <Link className="plain name" href={`/scans/${scan.id}`}>
        {targetName(scan.target, scan)}
      </Link>{" "}
      {scan.regression && <Badge tone="red">Regression</Badge>}
      <p className="note">
        <Time iso={scan.startedAt} /> · {selectionName(scan.corpus)}
        {scan.scheduleId && " · scheduled"}
      </p>
    </>
  );
}
