import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import type { DiffEntry, ScanDiff } from "../../../src/model/diff.ts";
import { formatNumber, formatPercent } from "../../../src/model/display.ts";
import type { ScanSummary } from "../../../src/model/report.ts";
import { withQuery } from "../api/client.ts";
import { useApi } from "../api/hooks.tsx";
import { CountsBar, CountsLegend } from "../charts/bar.tsx";
import { ResultDetail } from "../report/result-detail.tsx";
import { ScoreTile } from "../report/score.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Card, Page } from "../ui/page.tsx";
import { Badge, Facts, Line, SeverityBadge, Time, Warning } from "../ui/parts.tsx";
import { Pager, Table } from "../ui/table.tsx";
import { TestDrawer, TestLink } from "../ui/test-link.tsx";
import { useUrlState } from "../ui/url-state.ts";
import { selectionName, targetName } from "./names.ts";

const PAGE_SIZE = 20;

const GROUPS = [
  ["new", "New", "red", "They fail now, and did not before."],
  ["fixed", "Fixed", "green", "They failed before, and were graded a pass now."],
  ["stillFailing", "Still failing", "orange", "They fail in both scans."],
  [
    "noLongerTested",
    "No longer tested",
    "none",
    "They had a verdict before and have none now, so none counts as fixed.",
  ],
] as const;

export function ComparePage(): ReactNode {
  const { before = "", after = "" } = useUrlState().params;
  const query = useApi<"diffScans", ScanDiff>("diffScans", { scanId: after, query: { before } });
  return (
    <Page
      title="Two scans side by side"
      actions={
        <Link className="button" href={withQuery("/compare", { before: after, after: before })}>
          Swap
        </Link>
      }
    >
      <Loaded query={query}>{(diff) => <Comparison key={after} diff={diff} />}</Loaded>
    </Page>
  );
}

function Comparison({ diff }: { diff: ScanDiff }): ReactNode {
  const sides = [
    ["Before", diff.before],
    ["After", diff.after],
  ] as const;
  return (
    <>
      {diff.warnings.map((warning) => (
        <Warning key={warning} text={warning} />
      ))}
      <div className="halves even">
        {sides.map(([title, scan]) => (
          <Side key={title} title={title} scan={scan} />
        ))}
      </div>
      <ul className="figures" aria-label="Changes">
        {GROUPS.map(([group, title, tone]) => (
          <li key={group} className={`card ${diff[group].length > 0 ? tone : "none"}`}>
            <strong>{formatNumber(diff[group].length)}</strong> {title}
          </li>
        ))}
      </ul>
      {GROUPS.map(
        ([group, title, , meaning]) =>
          diff[group].length > 0 && (
            <Card key={group} title={title} subtitle={meaning}>
              <Entries label={title} entries={diff[group]} marksFailed={group === "noLongerTested"} />
            </Card>
          ),
      )}
      <TestDrawer>
        {(testId) => (
          <div className="halves">
            {sides.map(([title, { id }]) => (
              <div key={title} className="stack">
                <h3>{title}</h3>
                <ResultDetail scanId={id} testId={testId} />
              </div>
            ))}
          </div>
        )}
      </TestDrawer>
    </>
  );
}

function Side({ title, scan }: { title: string; scan: ScanSummary }): ReactNode {
  return (
    <Card
      title={title}
      subtitle={
        <>
          {targetName(scan.target)} · {selectionName(scan.corpus)} · <Time iso={scan.startedAt} />
        </>
      }
      actions={<Link href={`/scans/${scan.id}`}>Open report</Link>}
    >
      <div className="summary compact">
        <ScoreTile {...scan} />
        <div className="stack">
          <div>
            <CountsBar counts={scan.counts} />
            <CountsLegend counts={scan.counts} />
          </div>
          <Facts
            rows={[
              ["Findings", formatNumber(scan.findings)],
              ["Coverage", formatPercent(scan.coverage)],
              ["Confidence", scan.confidence],
            ]}
          />
        </div>
      </div>
    </Card>
  );
}

function Entries({
  label,
  entries,
  marksFailed,
}: {
  label: string;
  entries: DiffEntry[];
  marksFailed: boolean;
}): ReactNode {
  const [offset, setOffset] = useState(0);
  return (
    <>
      <Table
        label={label}
        rows={entries.slice(offset, offset + PAGE_SIZE)}
        columns={[
          {
            title: "Test",
            cell: ({ id, reason, failedBefore }) => (
              <>
                <TestLink id={id} /> {marksFailed && failedBefore && <Badge tone="red">Was failing</Badge>}
                <p className="note">
                  <Line text={reason} length={300} />
                </p>
              </>
            ),
          },
          { title: "Severity", kind: "tight", cell: ({ severity }) => <SeverityBadge severity={severity} /> },
        ]}
      />
      <Pager total={entries.length} offset={offset} limit={PAGE_SIZE} setOffset={setOffset} />
    </>
  );
}
