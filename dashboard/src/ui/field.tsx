import { type ComponentProps, type ReactNode, useId } from "react";

interface Labelled {
  label: string;
  hint?: ReactNode;
}

interface ControlProps {
  id: string;
  "aria-describedby"?: string;
}

function Control({
  label,
  hint,
  children,
}: Labelled & { children: (props: ControlProps) => ReactNode }): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {children({ id, "aria-describedby": hint ? `${id}-hint` : undefined })}
      {hint && (
        <p id={`${id}-hint`} className="note">
          {hint}
        </p>
      )}
    </div>
  );
}

export function Field({ label, hint, ...input }: Labelled & ComponentProps<"input">): ReactNode {
  return (
    <Control label={label} hint={hint}>
      {(props) => <input autoComplete="off" {...props} {...input} />}
    </Control>
  );
}

export function TextArea({ label, hint, ...area }: Labelled & ComponentProps<"textarea">): ReactNode {
  return (
    <Control label={label} hint={hint}>
      {(props) => <textarea rows={3} {...props} {...area} />}
    </Control>
  );
}

/** A bare value is its own text. */
export type Option = string | readonly [value: string, text: string];

type SelectProps = Labelled & ComponentProps<"select"> & { options: readonly Option[] };

export function Select({ label, hint, options, ...select }: SelectProps): ReactNode {
  const pairs = options.map((option) => (typeof option === "string" ? [option, option] : option));
  return (
    <Control label={label} hint={hint}>
      {(props) => (
        <select {...props} {...select}>
          {pairs.map(([value, text]) => (
            <option key={value} value={value}>
              {text}
            </option>
          ))}
        </select>
      )}
    </Control>
  );
}

export function Checkbox({ label, ...input }: { label: string } & ComponentProps<"input">): ReactNode {
  return (
    <label className="checkbox">
      <input type="checkbox" {...input} /> {label}
    </label>
  );
}
