import type { ReactNode } from "react";
import { useAction } from "../api/hooks.tsx";
import { Problem } from "./parts.tsx";

/** Reads a field by name. One that is absent or unticked is empty. */
export type Values = (name: string) => string;

export function valuesOf(form: HTMLFormElement): Values {
  const data = new FormData(form);
  return (name) => (data.get(name) as string | null) ?? "";
}

/** For a number field that may be left blank. */
export function optionalNumber(text: string): number | undefined {
  return text === "" ? undefined : Number(text);
}

export interface FormProps {
  submit: string;
  run: (values: Values) => Promise<unknown>;
  isDestructive?: boolean;
  /** Beside the submit button. */
  aside?: ReactNode;
  children?: ReactNode;
}

export function Form({ submit, run, isDestructive, aside, children }: FormProps): ReactNode {
  const action = useAction(run);
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (!action.isPending) action.mutate(valuesOf(event.currentTarget));
      }}
    >
      {children}
      {action.error && <Problem text={action.error.message} />}
      <div className="actions">
        <button className={isDestructive ? "primary danger" : "primary"} aria-busy={action.isPending}>
          {submit}
        </button>
        {aside}
      </div>
    </form>
  );
}

interface ButtonProps {
  run: () => Promise<unknown>;
  className?: string;
  disabled?: boolean;
  children: ReactNode;
}

export function ActionButton({ run, ...button }: ButtonProps): ReactNode {
  const action = useAction(run);
  return (
    <>
      <button
        type="button"
        aria-busy={action.isPending}
        onClick={() => action.isPending || action.mutate()}
        {...button}
      />
      {action.error && <Problem text={action.error.message} />}
    </>
  );
}
