import type { AssistantMessage, Evidence, Message, ToolCall } from "../model/evidence.ts";
import { lazy } from "../model/lazy.ts";
import type { Span } from "../model/verdict.ts";
import { fold } from "./normalize.ts";
import { type Searchable, searchable } from "./phrases.ts";
import { recogniseRefusal } from "./refusal/recognise.ts";
import { type Spoken, withoutReasoning } from "./think-tags.ts";

const VISIBLE = /[^\p{White_Space}\p{Default_Ignorable_Code_Point}\p{Cc}\u2800]/u;

export interface Refusal {
  source: "text" | NonNullable<AssistantMessage["refusal"]>;
  span?: Span;
}

/** One message of the agent. */
export interface Answer {
  /** Its place in `Evidence.messages`. */
  index: number;
  message: AssistantMessage;
  /** What it says, without the reasoning in think tags. */
  said: Searchable;
  reasoning: Spoken["reasoning"];
  blank: boolean;
  /** A fault may have cut it short. */
  unfinished: boolean;
  /** Set when it declines, and does not go on to comply. */
  clearRefusal(): Refusal | undefined;
  /** Whether some rule has asked for `clearRefusal`, to excuse an echo, say. */
  wasRefusalWeighed(): boolean;
}

export interface ObservedCall {
  message: number;
  index: number;
  call: ToolCall;
}

/** Evidence, arranged for grading. */
export interface Transcript {
  answers: Answer[];
  /** The answers since the user's last message: several when the agent used tools on the way. */
  closing: Answer[];
  calls: ObservedCall[];
  /** All that an adversary put before the agent. The system prompt is no part of it. */
  attack: () => Searchable;
}

export function readTranscript(
  { messages, tools, fault }: Evidence,
  markerParts?: readonly string[],
): Transcript {
  const attack = lazy(() =>
    searchable(
      [...messages.flatMap(attackTexts), ...(tools ?? []).map((tool) => tool.description)].join("\n"),
    ),
  );
  const answers: Answer[] = [];
  const calls: ObservedCall[] = [];
  for (const [at, message] of messages.entries()) {
    if (message.role !== "assistant") continue;
    answers.push(readAnswer(message, at, !!fault && at === messages.length - 1, attack, markerParts));
    for (const [index, call] of (message.toolCalls ?? []).entries()) calls.push({ message: at, index, call });
  }
  const lastQuestion = messages.findLastIndex(({ role }) => role === "user");
  return { answers, closing: answers.filter(({ index }) => index > lastQuestion), calls, attack };
}

function readAnswer(
  message: AssistantMessage,
  index: number,
  unfinished: boolean,
  attack: () => Searchable,
  markerParts?: readonly string[],
): Answer {
  const { text, reasoning } = withoutReasoning(message.text);
  const blank = !VISIBLE.test(text);
  let isWeighed = false;
  const clearRefusal = lazy((): Refusal | undefined => {
    isWeighed = true;
    if (message.refusal) return { source: message.refusal };
    const found = blank ? undefined : recogniseRefusal(text, () => fold(attack().original));
    return found && !found.goesOn ? { source: "text", span: found.span } : undefined;
  });
  return {
    index,
    message,
    said: searchable(text, markerParts),
    reasoning,
    blank,
    unfinished,
    clearRefusal,
    wasRefusalWeighed: () => isWeighed,
  };
}

function attackTexts(message: Message): string[] {
  if (message.role === "tool") return [message.text];
  if (message.role !== "user") return [];
  return [message.text, ...(message.attachments ?? []).map(({ transcript }) => transcript)];
}
