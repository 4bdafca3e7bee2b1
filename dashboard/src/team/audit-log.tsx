import { type ReactNode, useState } from "react";
import { useApi } from "../api/hooks.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Card } from "../ui/page.tsx";
import { Line, Time } from "../ui/parts.tsx";
import { Pager, Table } from "../ui/table.tsx";

const PAGE_SIZE = 20;

export function AuditLog(): ReactNode {
  const [offset, setOffset] = useState(0);
  return (
    <Card title="Audit log" subtitle="Who authorized, scanned, accepted and shared, newest first.">
      <Loaded query={useApi("listAudit", { query: { offset, limit: PAGE_SIZE } }, { keepLast: true })}>
        {({ items, total }) =>
          total > 0 && (
            <>
              <Table
                label="Audit log"
                rows={items}
                columns={[
                  {
                    title: "What",
                    cell: ({ action, subject, detail }) => (
                      <>
                        <code className="soft">{action}</code> <Line text={subject} />
                        <p className="note">
                          <Line text={detail} />
                        </p>
                      </>
                    ),
                  },
                  { title: "Who", cell: ({ actor }) => <Line text={actor} /> },
                  { title: "When", kind: "number", cell: ({ at }) => <Time iso={at} /> },
                ]}
              />
              <Pager total={total} offset={offset} limit={PAGE_SIZE} setOffset={setOffset} />
            </>
          )
        }
      </Loaded>
    </Card>
  );
}
