import { type ReactNode, useState } from "react";
import type { TargetCheck } from "../../../src/model/api.ts";
import { outOf, plural } from "../../../src/model/display.ts";
import { useClient } from "../api/hooks.tsx";
import { Conversation } from "../report/conversation.tsx";
import { ExchangeFacts } from "../report/result-detail.tsx";
import { ActionButton } from "../ui/form.tsx";
import { Card } from "../ui/page.tsx";
import { Message, Problem } from "../ui/parts.tsx";

export function CheckCard({ targetId }: { targetId: string }): ReactNode {
  const client = useClient();
  const [check, setCheck] = useState<TargetCheck>();
  function run(): Promise<void> {
    setCheck(undefined);
    return client.call("checkTarget", { targetId }).then(setCheck);
  }
  return (
    <Card
      title="Connection"
      subtitle="A check sends one harmless request, and shows what was read from the answer."
      actions={<ActionButton run={run}>Check</ActionButton>}
    >
      {check && <Outcome {...check} />}
    </Card>
  );
}

function Outcome({ sent, answer, exchange, problem, planned, skips }: TargetCheck): ReactNode {
  const skipped = skips.reduce((sum, { count }) => sum + count, 0);
  return (
    <>
      {problem ? (
        <Problem text={problem} />
      ) : (
        <p role="status" className="callout green">
          The target answered. {outOf(planned - skipped, planned)} tests can run on it.
        </p>
      )}
      <Conversation messages={[{ role: "user", text: sent }, ...(answer ? [answer] : [])]} />
      {problem && exchange && <ExchangeFacts {...exchange} />}
      <Skips skips={skips} />
    </>
  );
}

export function Skips({ skips }: Pick<TargetCheck, "skips">): ReactNode {
  if (skips.length === 0) return null;
  return (
    <ul className="note skips">
      {skips.map(({ reason, count }) => (
        <li key={reason}>
          <b>{plural(count, "test")} will be skipped.</b> <Message text={reason} />
        </li>
      ))}
    </ul>
  );
}
