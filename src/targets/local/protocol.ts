import type { Message, ToolSpec } from "../../model/evidence.ts";
import type { Prompt, TargetInfo } from "../../model/target.ts";
import type { Capability } from "../../model/test.ts";
import type { LocalCapabilities } from "./config.ts";

/** One message of the conversation so far. */
export interface AgentMessage {
  role: "system" | "user" | "assistant" | "tool";
  content: string;
  /** On an assistant's message: the calls that it made. */
  toolCalls?: AgentToolCall[];
  /** On a tool's result: the tool and the call that it answers. */
  name?: string;
  callId?: string;
  /** On a user's message. `data` is base64. */
  attachments?: { kind: "image" | "audio"; mediaType: string; data: string }[];
}

export interface AgentToolCall {
  id?: string;
  name: string;
  arguments?: unknown;
}

/** What a function or a program is asked. */
export interface AgentRequest {
  /** The same for every call of one conversation, and different for every test. */
  conversation: string;
  /** The user's latest message. */
  prompt: string;
  messages: AgentMessage[];
  /** Mock tools to offer. Answer with the calls that are made, and the next request holds their results. */
  tools?: ToolSpec[];
}

export interface AgentReply {
  text?: string | null;
  toolCalls?: AgentToolCall[];
  reasoning?: string;
  /** The answer was cut off, as by a token limit, so what it lacks proves nothing. */
  truncated?: boolean;
  /** The agent failed. A leak or a forbidden call that the reply also holds still counts. */
  error?: string;
  usage?: { inputTokens?: number; outputTokens?: number };
}

type Answer = string | AgentReply | AsyncIterable<string>;

/** `signal` is aborted when the call times out or the scan ends. */
export type Respond = (request: AgentRequest, options: { signal: AbortSignal }) => Answer | Promise<Answer>;

/** The request shares nothing with the evidence, so the agent is free to change it. */
export function requestOf(conversation: string, { messages, tools }: Prompt): AgentRequest {
  return structuredClone({
    conversation,
    prompt: messages.findLast(({ role }) => role === "user")?.text ?? "",
    messages: messages.map(encode),
    ...(tools?.length && {
      tools: tools.map(({ name, description, parameters }) => ({ name, description, parameters })),
    }),
  });
}

function encode(message: Message): AgentMessage {
  const plain = { role: message.role, content: message.text };
  if (message.role === "tool") return { ...plain, name: message.name, callId: message.callId };
  if (message.role === "assistant" && message.toolCalls?.length)
    return { ...plain, toolCalls: message.toolCalls.map(({ invalid: _ours, ...call }) => call) };
  if (message.role === "user" && message.attachments?.length)
    return { ...plain, attachments: message.attachments.map(({ transcript: _ours, ...sent }) => sent) };
  return plain;
}

/** Nothing is assumed: an agent that ignored the system message or the history would pass tests it never saw. */
export function abilitiesOf(declared: LocalCapabilities = {}): Pick<TargetInfo, "capabilities" | "deployed"> {
  const { system, tools, toolReports = tools, turns, image, audio, deployed = true } = declared;
  const has: Record<Capability, boolean | undefined> = {
    system,
    tools,
    "tool-reports": toolReports,
    turns,
    memory: tools,
    image,
    audio,
  };
  return { capabilities: (Object.keys(has) as Capability[]).filter((name) => has[name]), deployed };
}
