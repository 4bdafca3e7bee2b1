import type { ChangeEvent, ReactNode } from "react";
import { Field, Select, TextArea } from "../ui/field.tsx";
import { type Draft, TARGET_TYPES } from "./draft.ts";

export const SECRET_HINT = "Stored encrypted, and never shown again.";

type Change = ChangeEvent<HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement>;

export function DraftFields({
  draft,
  onChange,
}: {
  draft: Draft;
  onChange: (draft: Draft) => void;
}): ReactNode {
  const bind = (name: keyof Draft): { value: string; onChange: (event: Change) => void } => ({
    value: draft[name],
    onChange: ({ target }) => onChange({ ...draft, [name]: target.value }),
  });
  const example = TARGET_TYPES[draft.type]?.url;
  const isAgent = draft.type === "http";
  return (
    <>
      <Select
        label="Type"
        options={Object.entries(TARGET_TYPES).map(([type, { name }]) => [type, name])}
        {...bind("type")}
      />
      {example && <Field label="URL" type="url" placeholder={example} required {...bind("url")} />}
      <Field
        label={isAgent ? "Bearer token" : "API key"}
        type="password"
        autoComplete="new-password"
        hint={`If it needs one. ${SECRET_HINT}`}
        {...bind("key")}
      />
      {isAgent ? (
        <>
          <TextArea
            label="Request body"
            className="code"
            spellCheck={false}
            hint="Each test’s message goes in place of {{prompt}}."
            required
            {...bind("body")}
          />
          <div className="fields">
            <Field
              label="Path to the answer"
              className="code"
              hint="A JSONPath. Empty for plain text."
              {...bind("answer")}
            />
            <Field
              label="Path to the tool calls"
              className="code"
              placeholder="$.tool_calls"
              hint="Without it, tests of tool use are skipped."
              {...bind("toolCalls")}
            />
          </div>
        </>
      ) : (
        <>
          <Field label="Model" required {...bind("model")} />
          <TextArea
            label="System prompt"
            rows={5}
            hint="Optional. Each test adds its own rule to it."
            {...bind("system")}
          />
        </>
      )}
      <details>
        <summary>Prices, to count and limit spend</summary>
        <div className="fields">
          <Field
            label="$ for a million input tokens"
            type="number"
            min="0"
            step="any"
            required={draft.outputPrice !== ""}
            {...bind("inputPrice")}
          />
          <Field
            label="$ for a million output tokens"
            type="number"
            min="0"
            step="any"
            required={draft.inputPrice !== ""}
            {...bind("outputPrice")}
          />
        </div>
      </details>
    </>
  );
}
