import type { ReactNode } from "react";
import { oneLine } from "../../../src/model/display.ts";

interface Props {
  title: string;
  subtitle?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

export function Page({ title, subtitle, actions, children }: Props): ReactNode {
  return (
    <div className="stack">
      <title>{`${oneLine(title)} · Probity`}</title>
      <div className="heading page-heading">
        <div>
          <h1>{oneLine(title)}</h1>
          {subtitle && <p className="soft">{subtitle}</p>}
        </div>
        {actions && <div className="actions">{actions}</div>}
      </div>
      {children}
    </div>
  );
}

export function Card({ title, subtitle, actions, children }: Props): ReactNode {
  return (
    <section className="card stack">
      <div className="heading">
        <div>
          <h2>{oneLine(title)}</h2>
          {subtitle && <p className="note">{subtitle}</p>}
        </div>
        {actions && <div className="actions">{actions}</div>}
      </div>
      {children}
    </section>
  );
}

export function Empty({ title, children }: Pick<Props, "title" | "children">): ReactNode {
  return (
    <section className="card empty">
      <h2>{title}</h2>
      {children}
    </section>
  );
}
