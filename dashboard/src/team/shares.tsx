import { type ReactNode, useState } from "react";
import { plural } from "../../../src/model/display.ts";
import { useApi, useClient } from "../api/hooks.tsx";
import { DialogButton } from "../ui/dialog.tsx";
import { Select } from "../ui/field.tsx";
import { ActionButton, Form, type Values } from "../ui/form.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Line, Time } from "../ui/parts.tsx";
import { CopyField, SHOWN_ONCE } from "../ui/secret.tsx";
import { ACTIONS, Table } from "../ui/table.tsx";

const LIFETIMES = [1, 7, 30, 90].map((days) => [String(days), plural(days, "day")] as const);

export function ShareButton({ scanId }: { scanId: string }): ReactNode {
  return (
    <DialogButton label="Share" title="Share this report">
      <Shares scanId={scanId} />
    </DialogButton>
  );
}

function Shares({ scanId }: { scanId: string }): ReactNode {
  const client = useClient();
  const [made, setMade] = useState<{ id: string; path: string }>();
  const share = (value: Values): Promise<void> =>
    client.call("shareScan", { scanId, body: { expiresInDays: Number(value("days")) } }).then(setMade);
  return (
    <>
      <p className="soft">
        Anyone with the link who can reach this server sees the score, findings and results, but no
        conversation.
      </p>
      <Form submit="Create link" run={share}>
        <Select label="Expires after" name="days" options={LIFETIMES} defaultValue="7" />
      </Form>
      <Loaded query={useApi("listShares", { scanId })}>
        {(shares) => (
          <>
            {made && shares.some(({ id }) => id === made.id) && (
              <CopyField label="The link" value={location.origin + made.path} hint={SHOWN_ONCE} />
            )}
            {shares.length > 0 && (
              <Table
                label="Share links"
                rows={shares}
                keyOf={({ id }) => id}
                columns={[
                  { title: "Shared by", cell: ({ createdBy }) => <Line text={createdBy} /> },
                  { title: "Expires", cell: ({ expiresAt }) => <Time iso={expiresAt} /> },
                  {
                    ...ACTIONS,
                    cell: ({ id }) => (
                      <ActionButton run={() => client.call("revokeShare", { shareId: id })}>
                        Revoke
                      </ActionButton>
                    ),
                  },
                ]}
              />
            )}
          </>
        )}
      </Loaded>
    </>
  );
}
