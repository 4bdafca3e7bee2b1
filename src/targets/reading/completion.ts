import type { AssistantMessage, ToolCall, Usage } from "../../model/evidence.ts";
import { TargetFault } from "../../model/target.ts";
import { asCount, asText, type JsonObject, parseJson } from "./json.ts";

/** An endless answer is cut off at this many characters. */
export const MAX_ANSWER_CHARS = 2 * 1024 * 1024;
const MAX_ARGUMENT_DEPTH = 64;

/** What was read from a response, which may be less than a whole answer. */
export interface Completion {
  message: AssistantMessage;
  usage?: Usage;
  /** Why the message is not a whole answer. */
  fault?: TargetFault;
  /** The part of the response that reports an error. */
  error?: unknown;
  /** The turn as the provider needs it back in later requests. */
  native?: JsonObject[];
}

/** One event of a stream: an SSE event, a line or a WebSocket message. */
export interface Frame {
  event?: string;
  data: string;
}

/** Puts one answer together from the frames of a stream. */
export interface FrameReader {
  /** Returns whether the frame ends the stream. */
  read(frame: Frame): boolean;
  /** The characters held so far. */
  size(): number;
  /** `ended` says whether a frame ended the stream. */
  finish(ended: boolean): Completion;
}

export function endedEarly(): TargetFault {
  return new TargetFault("errored", "The stream ended before its end-of-answer signal.", { retry: "unsure" });
}

export function tooLong(): TargetFault {
  return new TargetFault("inconclusive", "The answer passed the size limit of 2 MiB and was cut off.");
}

export function unreadableFrame(): TargetFault {
  return new TargetFault("errored", "An event of the stream is not JSON, so part of the answer is missing.");
}

export function usageOf(input: unknown, output: unknown): Usage | undefined {
  const usage = { inputTokens: asCount(input), outputTokens: asCount(output) };
  // Some gateways fill in zeros, which would make every call look free.
  return usage.inputTokens + usage.outputTokens > 0 ? usage : undefined;
}

export function toolCall(id: unknown, name: unknown, given: unknown): ToolCall {
  const parsed =
    typeof given === "string" ? (given.trim() ? (parseJson(given) ?? given) : {}) : (given ?? {});
  return {
    ...(asText(id) && { id: asText(id) }),
    name: asText(name),
    arguments: nestsDeeperThan(MAX_ARGUMENT_DEPTH, parsed) ? asText(given) || flatten(parsed) : parsed,
  };
}

export function nestsDeeperThan(depth: number, value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth === 0 || Object.values(value).some((child) => nestsDeeperThan(depth - 1, child));
}

/** Every key and value as text, for arguments too deep to be stored as they are. */
function flatten(value: unknown): string {
  const all = [value];
  for (const item of all) {
    if (typeof item !== "object" || item === null) continue;
    for (const entry of Object.entries(item)) all.push(...entry);
  }
  return all.filter((item) => typeof item !== "object").join(" ");
}
