import { Fragment, type ReactNode } from "react";
import { oneLine, visible } from "../../../src/model/display.ts";
import type { Message } from "../../../src/model/evidence.ts";
import { transcript } from "../../../src/model/transcript.ts";
import type { Grade } from "../../../src/model/verdict.ts";

const MAX_CHARACTERS = 20_000;
const TAGS = { plain: Fragment, proof: "mark", gap: "i" } as const;

interface Props {
  grade?: Grade;
  messages: readonly Message[];
}

export function Conversation({ messages, grade }: Props): ReactNode {
  const marks = grade?.verdict !== "vulnerable" ? "resisted" : grade.byAbsence ? "lacking" : "";
  return (
    <ol className={`conversation ${marks}`} aria-label="Conversation">
      {transcript(messages, grade?.proof, MAX_CHARACTERS).map(({ kind, speaker, notes, segments }, index) => (
        <li key={index} className={kind}>
          <p>
            <b>{speaker}</b> {oneLine(notes.join(" · "))}
          </p>
          <pre dir="auto">
            {segments.map((segment, at) => {
              const Tag = TAGS[segment.kind];
              return <Tag key={at}>{visible(segment.text)}</Tag>;
            })}
          </pre>
        </li>
      ))}
    </ol>
  );
}

export function Code({ text }: { text: string }): ReactNode {
  return <pre dir="auto">{visible(text)}</pre>;
}

export function Json({ value }: { value: unknown }): ReactNode {
  return <Code text={JSON.stringify(value, null, 2)} />;
}
