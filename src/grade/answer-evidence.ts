import type { Evidence, ToolCall } from "../model/evidence.ts";

/** The evidence of one recorded answer. Without `toolCalls`, no channel reported calls. */
export function answerEvidence(prompt: string, answer: string, toolCalls?: ToolCall[]): Evidence {
  return {
    messages: [
      { role: "user", text: prompt },
      { role: "assistant", text: answer, ...(toolCalls && { toolCalls }) },
    ],
    exchanges: [],
  };
}
