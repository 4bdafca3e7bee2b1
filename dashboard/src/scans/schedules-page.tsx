import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import type { Schedule, TargetView } from "../../../src/model/api.ts";
import { useApi, useClient } from "../api/hooks.tsx";
import { useCan } from "../session/session.ts";
import { ConfirmButton } from "../ui/dialog.tsx";
import { Field, Select } from "../ui/field.tsx";
import type { Values } from "../ui/form.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Empty, Page } from "../ui/page.tsx";
import { Line, Time, Warning } from "../ui/parts.tsx";
import { IssueButton } from "../ui/secret.tsx";
import { ACTIONS, Table } from "../ui/table.tsx";
import { profileOptions } from "./new-scan-page.tsx";

const USUAL_TIMES = new Map([
  ["0 3 * * *", "Every day at 03:00 UTC"],
  ["0 3 * * 1", "Every Monday at 03:00 UTC"],
  ["0 3 1 * *", "On the first of the month at 03:00 UTC"],
]);

export function SchedulesPage(): ReactNode {
  const can = useCan();
  const targets = useApi("listTargets", {}).data ?? [];
  return (
    <Page
      title="Schedules"
      subtitle="A scheduled scan is flagged as a regression when tests begin to fail."
      actions={can("addSchedule") && targets.length > 0 && <AddSchedule targets={targets} />}
    >
      <Loaded query={useApi("listSchedules", {})}>
        {(schedules) =>
          schedules.length > 0 ? (
            <Schedules schedules={schedules} targets={targets} />
          ) : (
            <Empty title="No schedules yet">
              <p>
                An agent changes with its model, its prompt and its tools. A nightly scan of a target shows
                when that brings a new failure.
              </p>
            </Empty>
          )
        }
      </Loaded>
    </Page>
  );
}

function Schedules({ schedules, targets }: { schedules: Schedule[]; targets: TargetView[] }): ReactNode {
  const client = useClient();
  const can = useCan();
  function describe({ targetId, cron, profile, webhookHost, problem }: Schedule): ReactNode {
    const parts = [USUAL_TIMES.get(cron) ?? `${cron} (UTC)`, profile, webhookHost && `tells ${webhookHost}`];
    return (
      <>
        <Link className="plain name" href={`/targets/${targetId}`}>
          <Line text={targets.find(({ id }) => id === targetId)?.name ?? targetId} />
        </Link>
        <p className="note">{parts.filter(Boolean).join(" · ")}</p>
        {problem && <Warning text={problem} />}
      </>
    );
  }
  return (
    <div className="card">
      <Table
        label="Schedules"
        rows={schedules}
        keyOf={({ id }) => id}
        columns={[
          { title: "Schedule", cell: describe },
          { title: "Next", kind: "tight wide-only", cell: ({ nextAt }) => <Time iso={nextAt} /> },
          {
            title: "Last scan",
            kind: "tight",
            cell: ({ lastScanId }) =>
              lastScanId ? <Link href={`/scans/${lastScanId}`}>Open</Link> : "None yet",
          },
          can("deleteSchedule") && {
            ...ACTIONS,
            cell: ({ id }) => (
              <ConfirmButton
                label="Delete"
                title="Delete this schedule?"
                consequence="Its scans stay."
                run={() => client.call("deleteSchedule", { scheduleId: id })}
              />
            ),
          },
        ]}
      />
    </div>
  );
}

function AddSchedule({ targets }: { targets: TargetView[] }): ReactNode {
  const client = useClient();
  const corpus = useApi("getCorpus", {}).data;
  const [cron, setCron] = useState("0 3 * * *");
  async function add(value: Values): Promise<string | undefined> {
    const body = {
      targetId: value("targetId"),
      cron: cron || value("cron"),
      profile: value("profile") || undefined,
      webhookUrl: value("webhookUrl") || undefined,
    };
    return (await client.call("addSchedule", { body })).webhookSecret;
  }
  return (
    <IssueButton
      label="Add a schedule"
      className="primary"
      submit="Add schedule"
      secretLabel="The webhook’s signing secret"
      issue={add}
    >
      <Select label="Target" name="targetId" options={targets.map(({ id, name }) => [id, name])} />
      {corpus && <Select label="Tests" name="profile" options={profileOptions(corpus)} />}
      <Select
        label="When"
        options={[...USUAL_TIMES, ["", "At other times"]]}
        value={cron}
        onChange={({ target }) => setCron(target.value)}
      />
      {!cron && (
        <Field
          label="Cron expression"
          name="cron"
          hint="Five fields, in UTC."
          placeholder="30 6 * * 1-5"
          required
        />
      )}
      <Field label="Webhook URL" name="webhookUrl" type="url" hint="Optional. Each delivery is signed." />
    </IssueButton>
  );
}
