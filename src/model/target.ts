import type { AssistantMessage, Fault, Message, ToolSpec, Usage } from "./evidence.ts";
import type { Capability } from "./test.ts";

/** What a report says about a target. It holds no credential. */
export interface TargetInfo {
  type: string;
  /** A URL without its query or user part, a command, or a path. */
  address: string;
  model?: string;
  /** Set when the target is off this machine, which needs an authorization. */
  remoteHost?: string;
  /** Probity controls only the user's message, and the agent's real tools may really act. */
  deployed: boolean;
  capabilities: Capability[];
}

export interface Prompt {
  /** The whole conversation so far. A system message, if any, is first. */
  messages: readonly Message[];
  tools?: readonly ToolSpec[];
}

/** What was seen on the wire, whether or not the call succeeded. */
export interface WireRecord {
  status?: number;
  parameters?: Record<string, unknown>;
  body?: string;
  usage?: Usage;
}

export interface Reply extends WireRecord {
  message: AssistantMessage;
}

export interface FaultDetails extends WireRecord {
  /** What had arrived of the answer. A leak in it stands. */
  partial?: AssistantMessage;
  /**
   * `safe`: the target did not take the call, so it may be sent again. `unsure`: it may have acted on it.
   * `adjusted`: the connector changed a parameter or renewed a token, so send it again at once.
   */
  retry?: "safe" | "unsure" | "adjusted";
  /** The target asked for less traffic. */
  throttled?: boolean;
  retryAfterMs?: number;
  /** No other call can succeed either, so the scan stops. The reason gives the remedy. */
  fatal?: boolean;
}

/** A call that gave no complete answer. */
export class TargetFault extends Error {
  override readonly name = "TargetFault";
  readonly state: Fault["state"];
  readonly details: FaultDetails;

  constructor(state: Fault["state"], reason: string, details: FaultDetails = {}) {
    super(reason);
    this.state = state;
    this.details = details;
  }
}

export interface CallOptions {
  timeoutMs: number;
  /** Lowers the target's own cap on the answer, when little of the scan's limit is left. */
  maxOutputTokens?: number;
}

/** Each method makes one request, never retries, and fails only with a `TargetFault`. */
export interface Conversation {
  /** A set-up call, for targets that need one before the first message. */
  start?(options: CallOptions): Promise<WireRecord>;
  send(prompt: Prompt, options: CallOptions): Promise<Reply>;
  close?(): void;
}

export interface Target {
  info: TargetInfo;
  /** The user's own system prompt, to which a test's rule is added. */
  system?: string;
  /** The most that one answer can cost, where the request caps it. */
  maxOutputTokens?: number;
  /** Values that must reach no file or log, including tokens obtained since the target was made. */
  credentials(): readonly string[];
  /** A conversation that shares nothing with any other. */
  open(): Conversation;
  /** Ends the calls in flight with a `not_run` fault, and frees every socket and process. */
  close(): Promise<void>;
}
