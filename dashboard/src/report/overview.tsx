import type { ReactNode } from "react";
import { Link } from "wouter";
import type { ScanView } from "../../../src/model/api.ts";
import { formatNumber, oneLine, plural } from "../../../src/model/display.ts";
import { measureRows } from "../../../src/model/report-rows.ts";
import { labelTerm } from "../../../src/model/terms.ts";
import { LOST_COVERAGE_NOTE, noFindingsText } from "../../../src/model/wording.ts";
import { withQuery } from "../api/client.ts";
import { CountsBar, CountsLegend } from "../charts/bar.tsx";
import { Waterfall } from "../charts/waterfall.tsx";
import { TrendCard } from "../scans/trend-card.tsx";
import { Card } from "../ui/page.tsx";
import { Facts, Line, Message, TallyBadge } from "../ui/parts.tsx";
import { Table } from "../ui/table.tsx";
import { ResultTable } from "./results.tsx";
import { ScoreTile } from "./score.tsx";
import { useResults } from "./use-results.ts";

const DISAGREEMENTS_SHOWN = 5;

export function Overview({ view }: { view: ScanView }): ReactNode {
  const { report, origin, lost } = view;
  const { score, band, labels } = report;
  return (
    <>
      <div className="split">
        <section className="card summary" aria-label="Summary">
          <ScoreTile {...report} />
          <div className="stack">
            <div>
              <CountsBar counts={report.counts} />
              <CountsLegend counts={report.counts} />
            </div>
            <Facts rows={measureRows(report)} />
          </div>
          <ul className="labels note">
            {labels.map(labelTerm).map(({ title, explanation }) => (
              <li key={title}>
                <b>{title}.</b> {explanation}
              </li>
            ))}
          </ul>
        </section>
        {origin && <TrendCard series={origin.series} current={report} />}
      </div>
      {score !== null && band !== null && (
        <Card
          title="How the score moved"
          subtitle={
            report.findings.length === 0
              ? noFindingsText(report)
              : "Each finding costs points by its severity, down to 0. A high or critical one also caps the score."
          }
        >
          <Waterfall moves={report.scoreMoves} score={score} band={band} />
        </Card>
      )}
      {lost.length > 0 && <LostCoverage lost={lost} />}
      {report.provenance.judge && <Disagreements view={view} />}
    </>
  );
}

function LostCoverage({ lost }: Pick<ScanView, "lost">): ReactNode {
  return (
    <Card title="Lost coverage" subtitle={LOST_COVERAGE_NOTE}>
      <Table
        label="Lost coverage"
        rows={lost}
        columns={[
          { title: "State", kind: "tight", cell: ({ tally }) => <TallyBadge tally={tally} /> },
          { title: "Reason", cell: ({ reason }) => <Message text={oneLine(reason)} /> },
          {
            title: "Tests",
            kind: "tight number",
            cell: ({ tally, count }) => (
              <Link href={withQuery("/results", { tally })}>{formatNumber(count)}</Link>
            ),
          },
        ]}
      />
    </Card>
  );
}

function Disagreements({ view }: { view: ScanView }): ReactNode {
  const { data, error } = useResults(view, { review: "disputed", limit: DISAGREEMENTS_SHOWN });
  return (
    <Card
      title="Where the judge and the rules disagree"
      subtitle={data ? plural(data.total, "disagreement") : error && <Line text={error.message} />}
      actions={
        data && data.total > DISAGREEMENTS_SHOWN && <Link href="/results?review=disputed">See all</Link>
      }
    >
      {data && data.total > 0 && <ResultTable view={view} results={data.items} />}
    </Card>
  );
}
