import type { ReactNode } from "react";
import type { ScanView } from "../../../src/model/api.ts";
import { oneLine, outOf } from "../../../src/model/display.ts";
import { byFramework, statusesText } from "../../../src/model/findings.ts";
import { FRAMEWORK_STATUS_NAMES } from "../../../src/model/terms.ts";
import { FRAMEWORKS_NOTE } from "../../../src/model/wording.ts";
import { Card } from "../ui/page.tsx";
import { Badge, Line } from "../ui/parts.tsx";
import { Table } from "../ui/table.tsx";

export function Frameworks({ view }: { view: ScanView }): ReactNode {
  return (
    <>
      <p className="soft">{FRAMEWORKS_NOTE}</p>
      {byFramework(view.report.frameworks).map(([name, entries]) => (
        <Card key={name} title={name} subtitle={statusesText(entries)}>
          <Table
            label={name}
            rows={entries}
            columns={[
              {
                title: "Entry",
                cell: ({ id, title }) => (
                  <>
                    <code className="soft">{oneLine(id)}</code> <Line text={title} />
                  </>
                ),
              },
              {
                title: "Tests failed",
                kind: "tight number",
                cell: ({ failed, graded }) => graded > 0 && outOf(failed, graded),
              },
              {
                title: "Status",
                kind: "tight status",
                cell: ({ status }) => <Badge tone={status}>{FRAMEWORK_STATUS_NAMES[status]}</Badge>,
              },
            ]}
          />
        </Card>
      ))}
    </>
  );
}
