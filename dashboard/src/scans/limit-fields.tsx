import type { ReactNode } from "react";
import type { ResumeRequest } from "../../../src/model/api.ts";
import type { Limits } from "../../../src/model/scan.ts";
import { Field } from "../ui/field.tsx";
import { optionalNumber, type Values } from "../ui/form.tsx";

const LIMITS: [keyof Limits, label: string, step: string][] = [
  ["requests", "Most requests", "1"],
  ["tokens", "Most tokens", "1"],
  ["minutes", "Most minutes", "any"],
  ["spend", "Most spend, $", "any"],
];

export function LimitFields({ children }: { children?: ReactNode }): ReactNode {
  return (
    <details>
      <summary>Limits and pace</summary>
      <div className="fields">
        {LIMITS.map(([name, label, step]) => (
          <Field
            key={name}
            label={label}
            name={name}
            type="number"
            min="0"
            step={step}
            placeholder="From the plan"
          />
        ))}
        <Field label="Tests at once" name="concurrency" type="number" min="1" placeholder="Adapts" />
        <Field
          label="Timeout, seconds"
          name="timeout"
          type="number"
          min="0"
          step="any"
          placeholder="Default"
        />
        {children}
      </div>
    </details>
  );
}

export function settingsOf(value: Values): Omit<ResumeRequest, "retryErrors"> {
  return {
    limits: Object.fromEntries(LIMITS.map(([name]) => [name, optionalNumber(value(name))])),
    concurrency: optionalNumber(value("concurrency")),
    timeout: optionalNumber(value("timeout")),
  };
}
