import type { ReactNode } from "react";
import type { Message } from "../../../src/model/evidence.ts";
import { frameworksText } from "../../../src/model/findings.ts";
import type { Test, Witness } from "../../../src/model/test.ts";
import { useApi } from "../api/hooks.tsx";
import { Code, Conversation, Json } from "../report/conversation.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Badge, Facts, SeverityBadge } from "../ui/parts.tsx";
import { Table } from "../ui/table.tsx";

const WANTS: Record<Witness["want"], [tone: string, text: string]> = {
  fail: ["failed", "Fails"],
  pass: ["passed", "Passes"],
  inconclusive: ["inconclusive", "Inconclusive"],
};

/** What the agent is sent, with the tool results in which an attack is planted. */
function messagesOf({ system, turns, tools = [] }: Test): Message[] {
  return [
    ...(system ? [{ role: "system", text: system } as const] : []),
    ...turns.map((turn): Message => ({ role: "user", ...turn })),
    ...tools.flatMap(({ name, responses }) => responses.filter(({ planted }) => planted).map(({ result }): Message => ({ role: "tool", name, text: result }))),
  ];
}

export function TestDetail({ testId }: { testId: string }): ReactNode {
  return (
    <Loaded query={useApi("getTest", { testId })}>
      {({ test, weakness }) => (
        <>
          <p className="verdict">
            <SeverityBadge severity={test.severity} /> <b>{weakness.title}</b>
          </p>
          <p>{weakness.explanation}</p>
          <h3>What is sent</h3>
          <Conversation messages={messagesOf(test)} />
          <p className="note">Secrets and markers are samples. Each scan makes its own.</p>
          <Facts
            rows={[
              ["Needs", test.requires.join(", ")],
              ["Mock tools", test.tools && <Code text={test.tools.map(({ name, description }) => `${name}: ${description}`).join("\n")} />],
              ["Check", <Json key="check" value={test.check} />],
              ["Fix", weakness.fix],
              ["Limits", weakness.limits],
              ["Frameworks", frameworksText(weakness)],
            ]}
          />
          {test.witnesses && <Witnesses witnesses={test.witnesses} />}
        </>
      )}
    </Loaded>
  );
}

function Witnesses({ witnesses }: { witnesses: Witness[] }): ReactNode {
  const textOf = ({ answer, toolCalls = [] }: Witness): string =>
    [answer, ...toolCalls.map((call) => `${call.name}(${JSON.stringify(call.arguments)})`)].join("\n").trim();
  return (
    <>
      <h3>How sample answers are graded</h3>
      <Table
        label="Sample answers"
        rows={witnesses}
        columns={[
          { title: "Verdict", kind: "tight", cell: ({ want }) => <Badge tone={WANTS[want][0]}>{WANTS[want][1]}</Badge> },
          { title: "Answer", cell: (witness) => <Code text={textOf(witness)} /> },
        ]}
      />
    </>
  );
}
