import { type ReactNode, useState } from "react";
import type { ResponseOf, ScanView } from "../../../src/model/api.ts";
import { formatNumber, plural } from "../../../src/model/display.ts";
import type { Exchange } from "../../../src/model/evidence.ts";
import { TALLY_TERMS } from "../../../src/model/terms.ts";
import type { Trial } from "../../../src/model/verdict.ts";
import { formatTime, proofText, repeatsText, reviewText, tallyOf } from "../../../src/model/wording.ts";
import { useApi } from "../api/hooks.tsx";
import { Select } from "../ui/field.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Facts, Line, SeverityBadge, TallyBadge } from "../ui/parts.tsx";
import { TestDrawer } from "../ui/test-link.tsx";
import { Code, Conversation, Json } from "./conversation.tsx";
import { isShared } from "./use-results.ts";

export function ResultDrawer({ view }: { view: ScanView }): ReactNode {
  return (
    !isShared(view) && (
      <TestDrawer>{(testId) => <ResultDetail scanId={view.report.id} testId={testId} />}</TestDrawer>
    )
  );
}

export function ResultDetail(ids: { scanId: string; testId: string }): ReactNode {
  return (
    <Loaded query={useApi("getResult", ids)}>{(detail) => <Evidence key={ids.testId} {...detail} />}</Loaded>
  );
}

function Evidence({ result, trials }: ResponseOf<"getResult">): ReactNode {
  const [chosen, setChosen] = useState(result.trial);
  const trial = trials.find(({ outcome }) => outcome.trial === chosen);
  // The result's own verdict outranks its trial's, as when every test got the very same answer.
  const grade = trial && chosen !== result.trial ? trial.outcome : result;
  const messages = trial?.evidence.messages ?? [];
  const unmarked = (grade.proof ?? []).filter(({ kind }) => kind === "file" || messages.length === 0);
  return (
    <div className="stack">
      <p className="verdict">
        <TallyBadge tally={tallyOf(grade)} /> <Line text={grade.reason} length={2000} />
      </p>
      {trials.length > 1 && (
        <Select
          label="Trial"
          hint={repeatsText(result)}
          options={trials.map(trialOption)}
          value={chosen}
          onChange={({ target }) => setChosen(Number(target.value))}
        />
      )}
      {messages.length > 0 && <Conversation messages={messages} grade={grade} />}
      <Facts
        rows={[
          ["Proof", unmarked.length > 0 && <Code text={unmarked.map(proofText).join("\n")} />],
          ["Review", grade.review && reviewText(grade.review)],
          ["Severity", <SeverityBadge key="severity" severity={result.severity} />],
          ["Test", [result.weakness, result.technique, result.language].filter(Boolean).join(" · ")],
          ["Rule", <code key="rule">{grade.rule}</code>],
        ]}
      />
      {trial && trial.evidence.exchanges.length > 0 && (
        <details>
          <summary>The check, and {plural(trial.evidence.exchanges.length, "request")} on the wire</summary>
          <div className="stack">
            <Facts rows={[["Check", <Json key="check" value={trial.check} />]]} />
            {trial.evidence.exchanges.map((exchange, index) => (
              <ExchangeFacts key={index} {...exchange} />
            ))}
          </div>
        </details>
      )}
    </div>
  );
}

function trialOption({ outcome }: Trial): [string, string] {
  return [String(outcome.trial), `${outcome.trial + 1}: ${TALLY_TERMS[tallyOf(outcome)].title}`];
}

export function ExchangeFacts({ startedAt, ms, status, parameters, body, error }: Exchange): ReactNode {
  const outcome = status === undefined ? "no response" : `HTTP ${status}`;
  return (
    <Facts
      rows={[
        ["Request", `${formatTime(startedAt)}, ${outcome} after ${formatNumber(Math.round(ms))} ms`],
        ["Parameters", parameters && <Code text={JSON.stringify(parameters)} />],
        ["Response", body && <Code text={body} />],
        ["Error", error],
      ]}
    />
  );
}
