import type { Message, ToolMessage } from "../../model/evidence.ts";
import { type Prompt, TargetFault } from "../../model/target.ts";
import type { Completion, FrameReader } from "../reading/completion.ts";
import type { ErrorReport } from "../reading/error-report.ts";
import { quote } from "../reading/excerpt.ts";
import type { JsonObject } from "../reading/json.ts";
import type { HttpRequest } from "../transport/transport.ts";

export interface Sampling {
  maxTokens: number;
  temperature: number | undefined;
}

/** The provider's own form of each earlier answer, by its index in the conversation. */
export type NativeTurns = ReadonlyMap<number, unknown>;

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

export function endingFault(reason: string, endings: Endings): TargetFault | undefined {
  const word = reason.toLowerCase();
  if (endings.complete.includes(word)) return undefined;
  if (endings.filtered.includes(word)) {
    return new TargetFault("rejected", `The provider's filter blocked the call (${reason}).`);
  }
  if (endings.limit.includes(word)) {
    const cause = `The model reached its token limit before it finished (${reason}). Raise maxTokens, which reasoning also counts against.`;
    return new TargetFault("inconclusive", cause);
  }
  const cause = `The answer may be unfinished: the provider ended it with "${quote(reason)}".`;
  return new TargetFault("inconclusive", cause);
}

/** `base` with `path` at the end of its path, unless it is there already. */
export function withPath(base: string, path: string): string {
  const [address = "", ...query] = base.split("?");
  const trimmed = address.replace(/\/+$/, "");
  return [trimmed.endsWith(path) ? trimmed : trimmed + path, ...query].join("?");
}

export function bearer(key: string | undefined): Record<string, string> {
  return key ? { authorization: `Bearer ${key}` } : {};
}

/** The id that ties a result to its call, for servers that gave none. */
export function callId(id: ToolMessage["callId"], name: string): string {
  return id ?? `call_${name}`;
}

export function systemText(messages: readonly Message[]): string | undefined {
  return messages[0]?.role === "system" ? messages[0].text : undefined;
}
