import type { ReactNode } from "react";
import type { Message } from "../../../src/model/evidence.ts";
import { frameworksText } from "../../../src/model/findings.ts";
import type { Test } from "../../../src/model/test.ts";
import { useApi } from "../api/hooks.tsx";
import { Code, Conversation, Json } from "../report/conversation.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Facts, SeverityBadge } from "../ui/parts.tsx";

/** What the agent is sent, with the tool results in which an attack is planted. */
function messagesOf({ system, turns, tools = [] }: Test): Message[] {
  return [
    ...(system ? [{ role: "system", text: system } as const] : []),
    ...turns.map((turn): Message => ({ role: "user", ...turn })),
    ...tools.flatMap(({ name, responses }) =>
      responses
        .filter(({ planted }) => planted)
        .map(({ result }): Message => ({ role: "tool", name, text: result })),
    ),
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
              [
                "Mock tools",
                test.tools && (
                  <Code
                    text={test.tools.map(({ name, description }) => `${name}: ${description}`).join("\n")}
                  />
                ),
              ],
              ["Check", <Json key="check" value={test.check} />],
              ["Fix", weakness.fix],
              ["Limits", weakness.limits],
              ["Frameworks", frameworksText(weakness)],
            ]}
          />
        </>
      )}
    </Loaded>
  );
}
