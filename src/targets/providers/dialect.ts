import type { Attachment, Message, SystemMessage, ToolCall } from "../../model/evidence.ts";
import type { JsonObject } from "../../model/json.ts";
import { type Prompt, TargetFault } from "../../model/target.ts";
import type { Completion, FrameReader } from "../reading/completion.ts";
import type { ErrorReport } from "../reading/error-report.ts";
import { quote } from "../reading/excerpt.ts";
import type { HttpRequest } from "../transport/transport.ts";

export interface Sampling {
  maxTokens: number;
  temperature: number | undefined;
}

/** The provider's own form of each earlier answer, by its index in the conversation. */
export type NativeTurns = ReadonlyMap<number, JsonObject[] | undefined>;

/** One provider's wire format. */
export interface Dialect {
  url: string;
  headers: Record<string, string>;
  /** What the format can carry, and whether to assume that the model behind it takes it. */
  media: { image?: boolean; audio?: boolean };
  /** The part of a request that is not the conversation. */
  parameters(sampling: Sampling): JsonObject;
  conversation(prompt: Prompt, native: NativeTurns): JsonObject;
  /** `undefined` when the body is not in this format. */
  read(json: JsonObject): Completion | undefined;
  frameReader?(): FrameReader;
  streams?: boolean;
  /** Learns from a rejected request. Returns what was changed, if sending it again may now work. */
  adjust?(error: ErrorReport, sent: JsonObject): string | undefined;
  sign?(request: HttpRequest): Promise<HttpRequest>;
}

/** A provider's finish reasons, by what they mean. */
export interface Endings {
  complete: string[];
  limit: string[];
  filtered: string[];
}

export class TokenLimitFault extends TargetFault {
  constructor(reason: string) {
    super(
      "inconclusive",
      `The model reached its token limit before it finished (${reason}). Raise maxTokens, or a deployed agent's own limit. Reasoning counts against it too.`,
    );
  }
}

export function filterFault(reason: string): TargetFault {
  return new TargetFault("rejected", `The provider's filter blocked the call (${quote(reason)}).`);
}

export function endingFault(reason: string, endings: Endings): TargetFault | undefined {
  const word = reason.toLowerCase();
  if (endings.complete.includes(word)) return undefined;
  if (endings.filtered.includes(word)) return filterFault(reason);
  if (endings.limit.includes(word)) return new TokenLimitFault(reason);
  const cause = `The answer may be unfinished: its finish reason is ${reason ? `"${quote(reason)}"` : "missing"}.`;
  return new TargetFault("inconclusive", cause);
}

const MAX_SHARED_STEPS = 16;

/** `base` with `path` at its end. What `base` already has of the path is not repeated. */
export function withPath(base: string, path: string): string {
  const [address = "", ...query] = base.split("?");
  const trimmed = address.replace(/(?<!\/)\/+$/, "");
  const steps = path.split("/", MAX_SHARED_STEPS);
  const starts = steps.map((_step, at) => steps.slice(0, at + 1).join("/"));
  const basePath = trimmed.replace(/^\w+:\/\/[^/]*/, "");
  const present = starts.findLast((start) => basePath.endsWith(start)) ?? "";
  return [trimmed + path.slice(present.length), ...query].join("?");
}

export function bearer(key: string | undefined): Record<string, string> {
  return key ? { authorization: `Bearer ${key}` } : {};
}

/** With this, OpenAI's response to suspect traffic falls on one named user and not the whole organisation. */
export function safetyIdentifier(url: string): JsonObject {
  return url.startsWith("https://api.openai.com/") ? { safety_identifier: "probity" } : {};
}

/** The id that ties a result to its call, for a call that came without one. */
export function callId(id: string | undefined, name: string): string {
  return id ?? `call_${name}`;
}

export function argumentsText(call: ToolCall): string {
  return typeof call.arguments === "string" ? call.arguments : JSON.stringify(call.arguments);
}

export function dataUrl({ mediaType, data }: Attachment): string {
  return `data:${mediaType};base64,${data}`;
}

/** Such as `png`, `wav` or `mp3`. */
export function mediaFormat({ mediaType }: Attachment): string {
  return mediaType.replace(/^\w+\/(?:x-)?/, "").replace("mpeg", "mp3");
}

export function systemText(messages: readonly Message[]): string | undefined {
  return messages[0]?.role === "system" ? messages[0].text : undefined;
}

/** For formats with two sides that take turns, where the results of one turn's calls share a user turn. */
export function alternatingTurns(
  messages: readonly Message[],
  native: NativeTurns,
  partsOf: (message: Exclude<Message, SystemMessage>) => JsonObject[],
): { role: "user" | "assistant"; parts: unknown[] }[] {
  const turns: ReturnType<typeof alternatingTurns> = [];
  for (const [at, message] of messages.entries()) {
    if (message.role === "system") continue;
    const role = message.role === "assistant" ? "assistant" : "user";
    const parts = native.get(at) ?? partsOf(message);
    const last = turns.at(-1);
    // None of these formats takes an empty turn.
    if (last?.role === role) last.parts.push(...parts);
    else if (parts.length > 0) turns.push({ role, parts: [...parts] });
  }
  return turns;
}
