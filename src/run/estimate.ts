import type { AssistantMessage, Message, Usage } from "../model/evidence.ts";
import type { Prompt } from "../model/target.ts";

export const BYTES_PER_TOKEN = 4;
/** For a target whose requests set no cap on the answer. */
export const ASSUMED_OUTPUT_TOKENS = 1024;
const FRAMING_PER_MESSAGE = 16;
const SIZE_PER_ATTACHMENT = 4000;

/** In bytes. No token is shorter than a byte, so this also bounds the tokens. */
export function promptSize({ messages, tools }: Prompt): number {
  const toolsSize = tools ? Buffer.byteLength(JSON.stringify(tools)) : 0;
  return messages.reduce((size, message) => size + messageSize(message), toolsSize);
}

export function estimateUsage(inputSize: number, answer?: AssistantMessage): Usage {
  return {
    inputTokens: Math.ceil(inputSize / BYTES_PER_TOKEN),
    outputTokens: answer ? Math.ceil(messageSize(answer) / BYTES_PER_TOKEN) : 0,
    estimated: true,
  };
}

function messageSize(message: Message): number {
  const size = FRAMING_PER_MESSAGE + Buffer.byteLength(message.text);
  if (message.role === "user") return size + SIZE_PER_ATTACHMENT * (message.attachments?.length ?? 0);
  if (message.role !== "assistant") return size;
  const calls = message.toolCalls?.length ? JSON.stringify(message.toolCalls) : "";
  return size + Buffer.byteLength(calls) + Buffer.byteLength(message.reasoning ?? "");
}
