import { type ReactNode, useState } from "react";
import { Field } from "./field.tsx";
import { Form, type FormProps, type Values } from "./form.tsx";
import { DialogButton } from "./dialog.tsx";

export function CopyField({
  label,
  value,
  hint,
}: {
  label: string;
  value: string;
  hint?: string;
}): ReactNode {
  const [copied, setCopied] = useState<string>();
  return (
    <div className="copy">
      <Field label={label} hint={hint} value={value} readOnly onFocus={({ target }) => target.select()} />
      {/* Browsers offer the clipboard only over HTTPS and on loopback. */}
      {isSecureContext && (
        <button
          type="button"
          onClick={() => void navigator.clipboard.writeText(value).then(() => setCopied(value))}
        >
          {copied === value ? "Copied" : "Copy"}
        </button>
      )}
    </div>
  );
}

export const SHOWN_ONCE = "Copy it now. It is not shown again.";

interface FormFields extends Pick<FormProps, "submit" | "children"> {
  secretLabel: string;
  /** Resolves to the secret that it made, if any. */
  issue: (values: Values) => Promise<string | undefined>;
}

/** A button that opens a form, whose result is a secret that is shown once. */
export function IssueButton({
  label,
  className,
  ...form
}: FormFields & { label: string; className?: string }): ReactNode {
  return (
    <DialogButton label={label} title={label} className={className}>
      {(close) => <IssueForm close={close} {...form} />}
    </DialogButton>
  );
}

function IssueForm({ secretLabel, issue, close, ...form }: FormFields & { close: () => void }): ReactNode {
  const [secret, setSecret] = useState<string>();
  if (!secret)
    return (
      <Form run={(values) => issue(values).then((made) => (made ? setSecret(made) : close()))} {...form} />
    );
  return (
    <>
      <CopyField label={secretLabel} value={secret} hint={SHOWN_ONCE} />
      <div className="actions">
        <button className="primary" autoFocus onClick={close}>
          Done
        </button>
      </div>
    </>
  );
}
