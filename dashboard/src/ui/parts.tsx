import { Fragment, type ReactNode } from "react";
import { oneLine, visible } from "../../../src/model/display.ts";
import type { Severity } from "../../../src/model/severity.ts";
import { SEVERITY_NAMES, type Tally, TALLY_TERMS } from "../../../src/model/terms.ts";
import { formatTime } from "../../../src/model/wording.ts";
import logo from "../logo.svg";

export function Brand(): ReactNode {
  return (
    <span className="brand">
      <img src={logo} alt="" width="24" height="24" /> Probity
    </span>
  );
}

export function Badge({ tone, children }: { tone: string; children: ReactNode }): ReactNode {
  return <span className={`badge ${tone}`}>{children}</span>;
}

export function SeverityBadge({ severity }: { severity: Severity }): ReactNode {
  return <Badge tone={severity}>{SEVERITY_NAMES[severity]}</Badge>;
}

export function TallyBadge({ tally }: { tally: Tally }): ReactNode {
  return <Badge tone={tally}>{TALLY_TERMS[tally].title}</Badge>;
}

/** One line that a target or a user wrote, with its hidden characters spelt out. */
export function Line({ text, length }: { text: string; length?: number }): ReactNode {
  return <bdi>{oneLine(text, length)}</bdi>;
}

/** A message of Probity's own, whose commands are in backticks. */
export function Message({ text }: { text: string }): ReactNode {
  const parts = visible(text).split("`");
  return parts.map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part));
}

export function Problem({ text }: { text: string }): ReactNode {
  return (
    <p role="alert" className="callout red">
      <Message text={text} />
    </p>
  );
}

export function Warning({ text }: { text: string }): ReactNode {
  return (
    <p className="callout yellow">
      <Message text={text} />
    </p>
  );
}

/** Rows without a value are left out. */
export function Facts({ rows }: { rows: readonly (readonly [string, ReactNode])[] }): ReactNode {
  return (
    <dl>
      {rows
        .filter(([, value]) => Boolean(value))
        .map(([name, value]) => (
          <Fragment key={name}>
            <dt>{name}</dt>
            <dd>{typeof value === "string" ? visible(value) : value}</dd>
          </Fragment>
        ))}
    </dl>
  );
}

export function shortTime(iso: string): string {
  return new Date(iso).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

export function Time({ iso }: { iso: string }): ReactNode {
  return (
    <time dateTime={iso} title={formatTime(iso)}>
      {shortTime(iso)}
    </time>
  );
}
