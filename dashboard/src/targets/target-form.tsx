import { type ReactNode, useState } from "react";
import { Link, useLocation } from "wouter";
import type { TargetView } from "../../../src/model/api.ts";
import { useApi, useClient } from "../api/hooks.tsx";
import { Field, TextArea } from "../ui/field.tsx";
import { Form, type Values } from "../ui/form.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Page } from "../ui/page.tsx";
import { DraftFields, SECRET_HINT } from "./draft-fields.tsx";
import { BLANK_DRAFT, configOf, KEY_NAME, referencesIn } from "./draft.ts";

export function NewTargetPage(): ReactNode {
  return (
    <Page title="Add a target" subtitle="Add only an agent that you own, or have permission to test.">
      <TargetForm />
    </Page>
  );
}

export function EditTargetPage({ targetId }: { targetId: string }): ReactNode {
  return (
    <Page title="Edit the target">
      <Loaded query={useApi("getTarget", { targetId })}>{(target) => <TargetForm target={target} />}</Loaded>
    </Page>
  );
}

function TargetForm({ target }: { target?: TargetView }): ReactNode {
  const client = useClient();
  const [, navigate] = useLocation();
  const [draft, setDraft] = useState(BLANK_DRAFT);
  /** Set once the configuration is edited as text. */
  const [text, setText] = useState(target?.config);

  async function save(value: Values): Promise<void> {
    const config = text ?? configOf(draft);
    const secrets =
      text === undefined
        ? [[KEY_NAME, draft.key] as const]
        : referencesIn(text).map((name) => [name, value(`secret ${name}`)] as const);
    const body = {
      name: value("name"),
      config,
      secrets: Object.fromEntries(secrets.filter(([, secret]) => secret)),
    };
    const { id } = await (target
      ? client.call("editTarget", { targetId: target.id, body })
      : client.call("addTarget", { body }));
    navigate(`/targets/${id}`);
  }

  const aside = target ? (
    <Link className="button" href={`/targets/${target.id}`}>
      Cancel
    </Link>
  ) : (
    <button type="button" onClick={() => setText(text === undefined ? configOf(draft) : undefined)}>
      {text === undefined ? "Edit as YAML or JSON" : "Back to the form"}
    </button>
  );
  return (
    <div className="card narrow">
      <Form submit="Save target" run={save} aside={aside}>
        <Field
          label="Name"
          name="name"
          placeholder="Support agent, staging"
          defaultValue={target?.name}
          required
        />
        {text === undefined ? (
          <DraftFields draft={draft} onChange={setDraft} />
        ) : (
          <>
            <TextArea
              label="Configuration"
              hint="What probity.yaml holds: any type of target, OAuth, streams, sessions, a judge. Write ${NAME} for a credential."
              className="code"
              rows={14}
              spellCheck={false}
              required
              value={text}
              onChange={(event) => setText(event.target.value)}
            />
            {referencesIn(text).map((name) => (
              <Field
                key={name}
                label={name}
                name={`secret ${name}`}
                type="password"
                autoComplete="new-password"
                defaultValue={name === KEY_NAME ? draft.key : ""}
                hint={
                  target?.secrets.includes(name) ? "Leave it empty to keep the stored value." : SECRET_HINT
                }
              />
            ))}
          </>
        )}
      </Form>
    </div>
  );
}
