import type { ReactNode } from "react";
import type { Allowance, Workspace } from "../../../src/model/api.ts";
import { useApi, useClient } from "../api/hooks.tsx";
import { useSession } from "../session/session.ts";
import { ConfirmButton, FormButton } from "../ui/dialog.tsx";
import { Field, Select } from "../ui/field.tsx";
import { optionalNumber, type Values } from "../ui/form.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Page } from "../ui/page.tsx";
import { Line } from "../ui/parts.tsx";
import { IssueButton } from "../ui/secret.tsx";
import { ACTIONS, Table } from "../ui/table.tsx";
import { assessmentsText, spendText } from "./allowance.tsx";
import { signInLink } from "./members.tsx";

function termsOf(value: Values): { name: string; allowance: Allowance; retentionDays: number | null } {
  const period = value("period") as Allowance["period"];
  return {
    name: value("name"),
    allowance: { assessments: Number(value("assessments")), spend: Number(value("spend")), period },
    retentionDays: optionalNumber(value("retentionDays")) ?? null,
  };
}

function TermFields({ name, allowance, retentionDays }: Partial<Workspace>): ReactNode {
  return (
    <>
      <Field label="Name" name="name" defaultValue={name} required />
      <div className="fields">
        <Field
          label="Assessments"
          name="assessments"
          type="number"
          min="0"
          defaultValue={allowance?.assessments}
          required
        />
        <Field
          label="Spend, $"
          name="spend"
          type="number"
          min="0"
          step="any"
          defaultValue={allowance?.spend}
          required
        />
        <Select
          label="In each"
          name="period"
          options={["day", "week", "month"]}
          defaultValue={allowance?.period ?? "month"}
        />
        <Field
          label="Days to keep scans"
          name="retentionDays"
          type="number"
          min="1"
          placeholder="Until deleted"
          defaultValue={retentionDays ?? ""}
        />
      </div>
    </>
  );
}

export function OperatorPage(): ReactNode {
  const client = useClient();
  async function create(value: Values): Promise<string> {
    return signInLink(
      (await client.call("createWorkspace", { body: { ...termsOf(value), owner: value("owner") } })).token,
    );
  }
  return (
    <Page
      title="Workspaces"
      subtitle="Each has its own members, targets, scans and allowance."
      actions={
        <IssueButton
          label="Add a workspace"
          className="primary"
          submit="Add workspace"
          secretLabel="The owner’s sign-in link"
          issue={create}
        >
          <TermFields />
          <Field label="First owner" name="owner" required />
        </IssueButton>
      }
    >
      <Loaded query={useApi("listWorkspaces", {})}>
        {(workspaces) => (
          <div className="card">
            <Table
              label="Workspaces"
              rows={workspaces}
              keyOf={({ id }) => id}
              columns={[
                { title: "Name", cell: ({ name }) => <Line text={name} /> },
                { title: "Assessments", kind: "tight number", cell: assessmentsText },
                { title: "Spend", kind: "tight number wide-only", cell: spendText },
                { title: "Period", kind: "tight wide-only", cell: ({ allowance }) => allowance?.period },
                { ...ACTIONS, cell: (workspace) => <WorkspaceActions {...workspace} /> },
              ]}
            />
          </div>
        )}
      </Loaded>
    </Page>
  );
}

function WorkspaceActions(workspace: Workspace): ReactNode {
  const client = useClient();
  const { me } = useSession();
  const { id: workspaceId, name } = workspace;
  return (
    <div className="actions">
      {workspaceId !== me.workspace.id && (
        <ConfirmButton
          label="Delete"
          title={`Delete ${name}?`}
          consequence="Its members, targets, scans and evidence go for good."
          run={() => client.call("deleteWorkspace", { workspaceId })}
        />
      )}
      <FormButton
        label="Edit"
        title={`Edit ${name}`}
        submit="Save"
        run={(value) => client.call("changeWorkspace", { workspaceId, body: termsOf(value) })}
      >
        <TermFields {...workspace} />
      </FormButton>
    </div>
  );
}
