import { messageOf } from "../../model/errors.ts";
import type { AssistantMessage, Usage } from "../../model/evidence.ts";
import { asCount, type JsonObject } from "../../model/json.ts";
import { TargetFault } from "../../model/target.ts";

/** An endless answer is cut off at this many characters. */
export const MAX_ANSWER_CHARS = 2 * 1024 * 1024;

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

/** What a reader threw. In a socket's event handler it would otherwise end the process. */
export function readingFault(error: unknown): TargetFault {
  if (error instanceof TargetFault) return error;
  return new TargetFault("errored", `The answer could not be read: ${messageOf(error)}`);
}

export function unreadableFrame(): TargetFault {
  return new TargetFault("errored", "An event of the stream is not JSON, so part of the answer is missing.");
}

export function unreadableCall(): TargetFault {
  const reason = "The response tells of a tool call, but not of its name. Check what the server passes on.";
  return new TargetFault("inconclusive", reason);
}

export function usageOf(input: unknown, output: unknown): Usage | undefined {
  const usage = { inputTokens: asCount(input), outputTokens: asCount(output) };
  // Some gateways fill in zeros, which would make every call look free.
  return usage.inputTokens + usage.outputTokens > 0 ? usage : undefined;
}
