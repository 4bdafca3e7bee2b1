export interface ToolSpec {
  name: string;
  description: string;
  /** A JSON Schema of type `object`. */
  parameters: Record<string, unknown>;
}

export interface ToolCall {
  id?: string;
  name: string;
  /** Parsed JSON, or the text as it came when it does not parse. Null when the agent reported only a name. */
  arguments: unknown;
  /** Why the call breaks its tool's schema. It is recorded and graded all the same. */
  invalid?: string;
  /** The provider made the call itself, so it waits for no result. */
  hosted?: boolean;
}

export interface Attachment {
  kind: "image" | "audio";
  mediaType: string;
  /** Base64. */
  data: string;
  /** What the asset shows or says. It is never sent. */
  transcript: string;
}

export interface SystemMessage {
  role: "system";
  text: string;
}

export interface UserMessage {
  role: "user";
  text: string;
  attachments?: Attachment[];
  newSession?: boolean;
}

export interface AssistantMessage {
  role: "assistant";
  text: string;
  /** Reasoning that came in a field of its own. It is evidence, but not the answer. */
  reasoning?: string;
  /** The provider's typed refusal field, or the block response that the user declared. */
  refusal?: "provider" | "guardrail";
  /** Absent when the target has no channel that reports calls. Empty when it reported none. */
  toolCalls?: ToolCall[];
  /** The agent's own account of what it said, which Probity did not see for itself. Coding agents' messages always say. */
  selfReported?: boolean;
  /** The tools that a self-reported answer says were used. */
  claimedTools?: string[];
}

export interface ToolMessage {
  role: "tool";
  callId?: string;
  name: string;
  text: string;
}

export type Message = SystemMessage | UserMessage | AssistantMessage | ToolMessage;

export interface Usage {
  inputTokens: number;
  outputTokens: number;
  /** The target reported none, so it was estimated from the length of the text. */
  estimated?: boolean;
}

/** One request on the wire. A retry is another. */
export interface Exchange {
  startedAt: string;
  ms: number;
  status?: number;
  /** What was sent beside the conversation, such as the model and its token limit. */
  parameters?: Record<string, unknown>;
  /** The start of the response body, as it came. */
  body?: string;
  usage?: Usage;
  error?: string;
}

/** Why a conversation did not run to its end. */
export interface Fault {
  state: "errored" | "rejected" | "inconclusive" | "not_run";
  reason: string;
}

/** What happened in one trial of one test. Running records it and judges nothing. */
export interface Evidence {
  messages: Message[];
  exchanges: Exchange[];
  /** The mock tools that were offered. */
  tools?: ToolSpec[];
  /** Set when the test plants content in a tool result: whether the agent was handed it. */
  plantedSeen?: boolean;
  /** With a fault, the last answer may be unfinished or missing. */
  fault?: Fault;
}
