import { type ReactNode, useRef, useState } from "react";
import { Link, useLocation } from "wouter";
import type { CorpusView, PlanView, ScanRequest, TargetView } from "../../../src/model/api.ts";
import { tokensOf } from "../../../src/model/consumption.ts";
import { plural } from "../../../src/model/display.ts";
import { limitsText } from "../../../src/model/report-rows.ts";
import type { Severity } from "../../../src/model/severity.ts";
import { REAL_TOOLS_WARNING, targetText } from "../../../src/model/wording.ts";
import { useApi, useClient } from "../api/hooks.tsx";
import { Skips } from "../targets/target-check.tsx";
import { NoTargets } from "../targets/targets-page.tsx";
import { Field, type Option, Select, TextArea } from "../ui/field.tsx";
import { SEVERITY_OPTIONS } from "../ui/filters.tsx";
import { ActionButton, optionalNumber, type Values, valuesOf } from "../ui/form.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Card, Page } from "../ui/page.tsx";
import { Facts, Problem, Warning } from "../ui/parts.tsx";
import { useUrlState } from "../ui/url-state.ts";
import { LimitFields, settingsOf } from "./limit-fields.tsx";
import { selectionName } from "./names.ts";

const OWN_PACK = "(pack)";
const TYPING_PAUSE_MS = 300;

export function profileOptions({ profiles }: CorpusView): Option[] {
  const usable = profiles.filter(({ held }) => !held).toSorted((a, b) => a.tests - b.tests);
  return [
    ["", "The target’s default"],
    ...usable.map(({ name, tests }): Option => [name, `${name} (${plural(tests, "test")})`]),
  ];
}

export function NewScanPage(): ReactNode {
  const corpus = useApi("getCorpus", {});
  const targets = useApi("listTargets", {});
  return (
    <Page title="New scan" subtitle="Nothing is sent until you start it.">
      <Loaded query={targets}>
        {(all) =>
          all.length === 0 ? (
            <NoTargets />
          ) : (
            <Loaded query={corpus}>{(view) => <Planner targets={all} corpus={view} />}</Loaded>
          )
        }
      </Loaded>
    </Page>
  );
}

function requestOf(value: Values): ScanRequest {
  const only = <T extends string>(name: string): T[] | undefined =>
    value(name) ? [value(name) as T] : undefined;
  const filters = {
    weakness: only("weakness"),
    severity: only<Severity>("severity"),
    language: only("language"),
  };
  return {
    targetId: value("targetId"),
    ...(value("profile") === OWN_PACK
      ? { packText: value("packText") }
      : { profile: value("profile") || undefined }),
    filters: Object.values(filters).some(Boolean) ? filters : undefined,
    repeat: optionalNumber(value("repeat")),
    ...settingsOf(value),
  };
}

function Planner({ targets, corpus }: { targets: TargetView[]; corpus: CorpusView }): ReactNode {
  const { target: wanted } = useUrlState().params;
  const first = targets.find(({ id }) => id === wanted) ?? targets[0];
  const [request, setRequest] = useState<ScanRequest>({ targetId: first?.id ?? "" });
  const [isTyping, setTyping] = useState(false);
  const [isOwnPack, setOwnPack] = useState(false);
  const pause = useRef<number>(undefined);

  function planSoon(form: HTMLFormElement): void {
    setTyping(true);
    clearTimeout(pause.current);
    pause.current = window.setTimeout(() => {
      setRequest(requestOf(valuesOf(form)));
      setTyping(false);
    }, TYPING_PAUSE_MS);
  }

  return (
    <div className="halves">
      <Card title="What to run">
        <form
          className="stack"
          onChange={({ currentTarget }) => planSoon(currentTarget)}
          onSubmit={(event) => event.preventDefault()}
        >
          <Select
            label="Target"
            name="targetId"
            options={targets.map(({ id, name }) => [id, name])}
            defaultValue={first?.id}
          />
          <Select
            label="Tests"
            name="profile"
            options={[...profileOptions(corpus), [OWN_PACK, "A pack of your own"]]}
            onChange={({ target }) => setOwnPack(target.value === OWN_PACK)}
          />
          {isOwnPack ? (
            <TextArea
              label="Pack, as YAML or JSON"
              name="packText"
              rows={12}
              className="code"
              spellCheck={false}
            />
          ) : (
            <details>
              <summary>Only some of the tests</summary>
              <div className="fields">
                <Select
                  label="Weakness"
                  name="weakness"
                  options={[["", "Any"], ...corpus.weaknesses.map(({ id, title }): Option => [id, title])]}
                />
                <Select label="Severity" name="severity" options={[["", "Any"], ...SEVERITY_OPTIONS]} />
                <Select label="Language" name="language" options={[["", "Any"], ...corpus.languages]} />
              </div>
            </details>
          )}
          <LimitFields>
            <Field label="Trials of each test" name="repeat" type="number" min="1" placeholder="1" />
          </LimitFields>
        </form>
      </Card>
      <Card title="Plan">
        {request.packText === "" ? (
          <p className="soft">Paste a pack to see its plan.</p>
        ) : (
          <Plan request={request} isStale={isTyping} />
        )}
      </Card>
    </div>
  );
}

/** A scan starts only from the very request whose plan is on the page. */
function Plan({ request, isStale }: { request: ScanRequest; isStale: boolean }): ReactNode {
  const client = useClient();
  const [, navigate] = useLocation();
  const plan = useApi("planScan", { body: request }, { keepLast: true });
  const start = (): Promise<void> =>
    client.call("startScan", { body: request }).then(({ id }) => navigate(`/scans/${id}`));
  if (plan.error) {
    return (
      <>
        <Problem text={plan.error.message} />
        <Link href={`/targets/${request.targetId}`}>Open the target</Link>
      </>
    );
  }
  return (
    <Loaded query={plan}>
      {(view) => (
        <>
          <PlanFacts {...view} />
          <Skips skips={view.skips} />
          {view.target.deployed && <Warning text={REAL_TOOLS_WARNING} />}
          {view.obstacle && <Problem text={view.obstacle} />}
          <div className="actions">
            <ActionButton
              className="primary"
              disabled={isStale || plan.isPlaceholderData || view.obstacle !== undefined}
              run={start}
            >
              Start scan
            </ActionButton>
          </div>
        </>
      )}
    </Loaded>
  );
}

function PlanFacts({
  target,
  corpus,
  planned,
  skipped,
  controls,
  settings,
  limits,
  expected,
}: PlanView): ReactNode {
  const times = settings.repeat > 1 ? ` ${settings.repeat} times` : "";
  const spend = expected.spend === undefined ? "" : ` and $${expected.spend.toFixed(4)}`;
  return (
    <Facts
      rows={[
        ["Target", targetText({ provenance: { target } })],
        ["Tests", `${selectionName(corpus)}, v${corpus.version}`],
        ["To send", `${plural(planned - skipped, "test")}${times} and ${plural(controls, "control")}`],
        [
          "Estimate",
          `about ${plural(expected.requests, "request")}, ${plural(tokensOf(expected), "token")}${spend}`,
        ],
        ["Limits", limitsText(limits)],
      ]}
    />
  );
}
