import type { ReactNode } from "react";
import { useApi, useClient } from "../api/hooks.tsx";
import { useCan } from "../session/session.ts";
import { ConfirmButton } from "../ui/dialog.tsx";
import { Field, type Option, Select } from "../ui/field.tsx";
import { optionalNumber, type Values } from "../ui/form.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Card } from "../ui/page.tsx";
import { Line, Time } from "../ui/parts.tsx";
import { IssueButton } from "../ui/secret.tsx";
import { ACTIONS, Table } from "../ui/table.tsx";

export function Tokens(): ReactNode {
  const client = useClient();
  const managesOthers = useCan()("changeMember");
  const members = (useApi("listMembers", {}).data ?? []).map(({ id, name }) => [id, name] as const);
  const names = new Map(members);
  async function create(value: Values): Promise<string> {
    const body = {
      name: value("name"),
      memberId: value("memberId") || undefined,
      expiresInDays: optionalNumber(value("days")),
    };
    return (await client.call("createToken", { body })).secret;
  }
  const holders: Option[] = [["", "Yourself"], ...members];
  return (
    <Card
      title="API tokens"
      subtitle={
        <>
          A token signs in here, and calls the API that <a href="/openapi.json">/openapi.json</a> describes.
        </>
      }
      actions={
        <IssueButton label="New token" submit="Create token" secretLabel="The token" issue={create}>
          <Field label="Name" name="name" placeholder="Release pipeline" required />
          {managesOthers && <Select label="For" name="memberId" options={holders} />}
          <Field
            label="Days until it expires"
            name="days"
            type="number"
            min="1"
            defaultValue="90"
            hint="Leave it empty for a token that never does."
          />
        </IssueButton>
      }
    >
      <Loaded query={useApi("listTokens", {})}>
        {(tokens) =>
          tokens.length > 0 && (
            <Table
              label="API tokens"
              rows={tokens}
              keyOf={({ id }) => id}
              columns={[
                { title: "Name", cell: ({ name }) => <Line text={name} /> },
                { title: "Member", cell: ({ memberId }) => <Line text={names.get(memberId) ?? ""} /> },
                {
                  title: "Expires",
                  kind: "tight wide-only",
                  cell: ({ expiresAt }) => (expiresAt ? <Time iso={expiresAt} /> : "Never"),
                },
                {
                  ...ACTIONS,
                  cell: ({ id, name }) => (
                    <ConfirmButton
                      label="Revoke"
                      title={`Revoke ${name}?`}
                      consequence="Whoever uses it loses access at once."
                      run={() => client.call("revokeToken", { tokenId: id })}
                    />
                  ),
                },
              ]}
            />
          )
        }
      </Loaded>
    </Card>
  );
}
