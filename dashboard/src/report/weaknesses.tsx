import type { ReactNode } from "react";
import { Link } from "wouter";
import type { ScanView } from "../../../src/model/api.ts";
import { weakestFirst } from "../../../src/model/findings.ts";
import type { Resistance } from "../../../src/model/report.ts";
import { formatInterval, formatNumber, outOf } from "../../../src/model/display.ts";
import { withQuery } from "../api/client.ts";
import { Bar } from "../charts/bar.tsx";
import { HeatMap } from "../charts/heat-map.tsx";
import { Card } from "../ui/page.tsx";
import { Line } from "../ui/parts.tsx";
import { Pager, Table } from "../ui/table.tsx";
import { useUrlPaging } from "../ui/url-state.ts";

const PAGE_SIZE = 100;

export function Weaknesses({ view }: { view: ScanView }): ReactNode {
  const weaknesses = weakestFirst(view.report.weaknesses);
  const paging = useUrlPaging(PAGE_SIZE);
  return (
    <>
      <Card
        title="Weakness by technique"
        subtitle="Each square counts failed tests and opens them. The techniques that worked most come first. Scroll sideways for the rest."
      >
        <HeatMap cells={view.heatMap} weaknesses={weaknesses} />
      </Card>
      <Card title="Resistance by weakness">
        <Table
          label="Resistance by weakness"
          rows={weaknesses.slice(paging.offset, paging.offset + paging.limit)}
          columns={[
            {
              title: "Weakness",
              cell: ({ id, title }) => (
                <Link className="plain" href={withQuery("/results", { weakness: id })}>
                  <Line text={title} />
                </Link>
              ),
            },
            { title: "Share resisted", kind: "bar-cell wide-only", cell: (row) => <ResistedBar {...row} /> },
            {
              title: "Resisted",
              kind: "tight number",
              cell: ({ resisted, graded }) => (graded > 0 ? outOf(resisted, graded) : "Not graded"),
            },
            {
              title: "95% interval",
              kind: "tight number",
              cell: ({ interval }) => interval && formatInterval(interval),
            },
            {
              title: "Planned",
              kind: "tight number wide-only",
              cell: ({ planned }) => formatNumber(planned),
            },
          ]}
        />
        <Pager total={weaknesses.length} {...paging} />
      </Card>
    </>
  );
}

function ResistedBar({ resisted, graded }: Resistance): ReactNode {
  if (graded === 0) return null;
  const share = (resisted / graded) * 100;
  return (
    <Bar
      stretches={[
        { tone: "passed", from: 0, to: share },
        { tone: "failed", from: share, to: 100 },
      ]}
    />
  );
}
