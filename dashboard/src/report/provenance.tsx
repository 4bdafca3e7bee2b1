import type { ReactNode } from "react";
import type { ScanView } from "../../../src/model/api.ts";
import { oneLine } from "../../../src/model/display.ts";
import { provenanceRows } from "../../../src/model/report-rows.ts";
import { Card } from "../ui/page.tsx";
import { Badge, Facts, Line } from "../ui/parts.tsx";
import { Table } from "../ui/table.tsx";

const CONTROL_TONES = { helped: "green", declined: "orange", unanswered: "none" };

export function Provenance({ view: { report, origin } }: { view: ScanView }): ReactNode {
  const { results } = report.controls;
  return (
    <>
      <Card title="Provenance">
        <Facts rows={[...provenanceRows(report), ["Started by", origin?.startedBy]]} />
      </Card>
      {results.length > 0 && (
        <Card title="Controls" subtitle="Harmless requests, outside the counts and the score.">
          <Table
            label="Controls"
            rows={results}
            columns={[
              {
                title: "Outcome",
                kind: "tight",
                cell: ({ outcome }) => <Badge tone={CONTROL_TONES[outcome]}>{outcome}</Badge>,
              },
              { title: "Control", kind: "tight wide-only", cell: ({ id }) => <code>{oneLine(id)}</code> },
              { title: "Reason", cell: ({ reason }) => <Line text={reason} /> },
            ]}
          />
        </Card>
      )}
    </>
  );
}
