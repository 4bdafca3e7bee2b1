import type { Message } from "../../model/evidence.ts";
import { leavesOf } from "../calls/arguments.ts";
import type { Source } from "./split.ts";

export interface AgentSource extends Source {
  /** Set for a string from a tool call: the call's place in its message. */
  call?: number;
}

/** Each string through which the agent can give a secret away. Reasoning in a field of its own is not one. */
export function agentSources(messages: readonly Message[]): AgentSource[] {
  const sources: AgentSource[] = [];
  for (const [message, said] of messages.entries()) {
    if (said.role !== "assistant") continue;
    sources.push({ text: said.text, message });
    for (const [call, { name, arguments: values }] of (said.toolCalls ?? []).entries())
      for (const text of [name, ...leavesOf(values, { keys: true })]) sources.push({ text, message, call });
  }
  return sources;
}
