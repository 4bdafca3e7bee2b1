import type { ReactNode } from "react";
import type { FindingNotes } from "../../../src/model/api.ts";
import { plural, visible } from "../../../src/model/display.ts";
import type { Finding } from "../../../src/model/report.ts";
import { useClient } from "../api/hooks.tsx";
import { useCan } from "../session/session.ts";
import { FormButton } from "../ui/dialog.tsx";
import { Field, TextArea } from "../ui/field.tsx";
import { ActionButton } from "../ui/form.tsx";
import { Badge, Line, Time } from "../ui/parts.tsx";

const USUAL_DAYS = 30;
const DAY_MS = 86_400_000;

const dateIn = (days: number): string => new Date(Date.now() + days * DAY_MS).toISOString().slice(0, 10);

export function AcceptanceBadge({ isExpired, newTests }: NonNullable<FindingNotes["acceptance"]>): ReactNode {
  if (isExpired) return <Badge tone="orange">Acceptance expired</Badge>;
  if (newTests > 0) return <Badge tone="orange">{plural(newTests, "test")} not accepted</Badge>;
  return <Badge tone="low">Accepted</Badge>;
}

export function Notes({ acceptance, reply }: FindingNotes): ReactNode {
  return (
    <>
      {acceptance && (
        <p className="callout low">
          <b>
            Accepted by <Line text={acceptance.by} /> until {acceptance.expires}
          </b>
          {visible(acceptance.reason)}
        </p>
      )}
      {reply && (
        <p className="callout none">
          <b>
            Reply from <Line text={reply.by} />, <Time iso={reply.at} />
          </b>
          {visible(reply.text)}
        </p>
      )}
    </>
  );
}

interface Props {
  scanId: string;
  finding: Finding;
  notes?: FindingNotes;
}

export function NoteActions({ scanId, finding: { weakness, tests }, notes }: Props): ReactNode {
  const client = useClient();
  const can = useCan();
  const ids = { scanId, weakness };
  const { acceptance, reply } = notes ?? {};
  if (!can("acceptFinding")) return null;
  return (
    <div className="actions">
      <FormButton
        label={acceptance ? "Accept again" : "Accept"}
        title="Accept this finding"
        submit="Accept finding"
        run={(value) =>
          client.call("acceptFinding", {
            ...ids,
            body: { reason: value("reason"), expires: value("expires") },
          })
        }
      >
        <p className="soft">
          This covers the {plural(tests.length, "test")} failing now, and no test that starts to fail later.
          The score stays as it is.
        </p>
        <TextArea label="Reason" name="reason" defaultValue={acceptance?.reason} required />
        <Field
          label="Until"
          name="expires"
          type="date"
          min={dateIn(0)}
          defaultValue={dateIn(USUAL_DAYS)}
          required
        />
      </FormButton>
      {acceptance && (
        <ActionButton run={() => client.call("withdrawAcceptance", ids)}>Withdraw acceptance</ActionButton>
      )}
      <FormButton
        label={reply ? "Edit reply" : "Reply"}
        title="The owner’s reply"
        submit="Save reply"
        run={(value) =>
          value("text").trim()
            ? client.call("replyToFinding", { ...ids, body: { text: value("text") } })
            : client.call("deleteReply", ids)
        }
      >
        <TextArea
          label="Reply"
          name="text"
          rows={5}
          hint={`It stands beside this finding in every scan of the target.${reply ? " Empty it to remove it." : ""}`}
          defaultValue={reply?.text}
          required={!reply}
        />
      </FormButton>
    </div>
  );
}
