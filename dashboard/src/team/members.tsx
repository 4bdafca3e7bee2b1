import type { ReactNode } from "react";
import type { IssuedToken, Member, Role } from "../../../src/model/api.ts";
import { useApi, useClient } from "../api/hooks.tsx";
import { useCan } from "../session/session.ts";
import { ConfirmButton, FormButton } from "../ui/dialog.tsx";
import { Field, Select } from "../ui/field.tsx";
import type { Values } from "../ui/form.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Card } from "../ui/page.tsx";
import { Line, Time } from "../ui/parts.tsx";
import { IssueButton } from "../ui/secret.tsx";
import { ACTIONS, Table } from "../ui/table.tsx";

const ROLES: [Role, string][] = [
  ["viewer", "Viewer: reads reports"],
  ["member", "Member: also scans, accepts and shares"],
  ["owner", "Owner: also manages people"],
];

export function signInLink({ secret }: IssuedToken): string {
  return `${location.origin}/#token=${secret}`;
}

export function Members(): ReactNode {
  const client = useClient();
  const can = useCan();
  async function add(value: Values): Promise<string> {
    const body = { name: value("name"), role: value("role") as Role };
    return signInLink((await client.call("addMember", { body })).token);
  }
  return (
    <Card
      title="Members"
      actions={
        can("addMember") && (
          <IssueButton label="Add a member" submit="Add member" secretLabel="Their sign-in link" issue={add}>
            <Field label="Name" name="name" required />
            <Select label="Role" name="role" options={ROLES} defaultValue="member" />
          </IssueButton>
        )
      }
    >
      <Loaded query={useApi("listMembers", {})}>
        {(members) =>
          members.length === 0 ? (
            <p className="soft">Nobody else has access.</p>
          ) : (
            <Table
              label="Members"
              rows={members}
              keyOf={({ id }) => id}
              columns={[
                { title: "Name", cell: ({ name }) => <Line text={name} /> },
                { title: "Role", kind: "tight", cell: ({ role }) => role },
                {
                  title: "Added",
                  kind: "tight wide-only",
                  cell: ({ createdAt }) => <Time iso={createdAt} />,
                },
                can("changeMember") && { ...ACTIONS, cell: (member) => <MemberActions {...member} /> },
              ]}
            />
          )
        }
      </Loaded>
    </Card>
  );
}

function MemberActions({ id: memberId, name, role }: Member): ReactNode {
  const client = useClient();
  return (
    <div className="actions">
      <FormButton
        label="Change role"
        title={`The role of ${name}`}
        submit="Save"
        run={(value) => client.call("changeMember", { memberId, body: { role: value("role") as Role } })}
      >
        <Select label="Role" name="role" options={ROLES} defaultValue={role} />
      </FormButton>
      <ConfirmButton
        label="Remove"
        title={`Remove ${name}?`}
        consequence="Their tokens stop working at once."
        run={() => client.call("removeMember", { memberId })}
      />
    </div>
  );
}
