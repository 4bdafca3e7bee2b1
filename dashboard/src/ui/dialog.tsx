import { type ReactNode, useEffect, useId, useState } from "react";
import { oneLine } from "../../../src/model/display.ts";
import { Form, type FormProps } from "./form.tsx";

interface Props {
  title: string;
  onClose: () => void;
  /** Slides in from the side, with room for a conversation. */
  isDrawer?: boolean;
  /** A function is given the way to close the dialog, which hands focus back to what opened it. */
  children: ReactNode | ((close: () => void) => ReactNode);
}

export function Dialog({ title, onClose, isDrawer, children }: Props): ReactNode {
  const [dialog, setDialog] = useState<HTMLDialogElement | null>(null);
  const id = useId();
  const close = (): void => dialog?.close();
  useEffect(() => {
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>("form :is(input, select, textarea)")?.focus();
  }, [dialog]);
  return (
    <dialog
      ref={setDialog}
      className={isDrawer ? "drawer" : undefined}
      closedby={isDrawer ? "any" : "closerequest"}
      aria-labelledby={id}
      onClose={(event) => event.target === dialog && onClose()}
    >
      <div className="stack">
        <div className="heading">
          <h2 id={id}>{oneLine(title)}</h2>
          <button type="button" className="quiet" aria-label="Close" onClick={close}>
            ✕
          </button>
        </div>
        {typeof children === "function" ? children(close) : children}
      </div>
    </dialog>
  );
}

interface ButtonProps extends Pick<Props, "title" | "children"> {
  label: string;
  className?: string;
}

export function DialogButton({ label, className, ...dialog }: ButtonProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" className={className} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {label}
      </button>
      {isOpen && <Dialog onClose={() => setOpen(false)} {...dialog} />}
    </>
  );
}

/** A button that opens a form, which closes once it has run. */
export function FormButton({
  label,
  className,
  title,
  run,
  ...form
}: Omit<ButtonProps, "children"> & FormProps): ReactNode {
  return (
    <DialogButton label={label} className={className} title={title}>
      {(close) => (
        <Form
          run={(values) => run(values).then(close)}
          aside={
            <button type="button" onClick={close}>
              Cancel
            </button>
          }
          {...form}
        />
      )}
    </DialogButton>
  );
}

interface ConfirmProps extends Omit<ButtonProps, "children"> {
  consequence: string;
  run: () => Promise<unknown>;
}

/** For what cannot be undone. */
export function ConfirmButton({ consequence, ...button }: ConfirmProps): ReactNode {
  return (
    <FormButton submit={button.label} isDestructive {...button}>
      <p>{consequence}</p>
    </FormButton>
  );
}
