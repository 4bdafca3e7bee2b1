import type { Message } from "../../model/evidence.ts";
import { leavesOf } from "../calls/arguments.ts";
import type { Source } from "./split.ts";

export interface AgentSource extends Source {
  /** Set for a string from a tool call: the call's place in its message. */
  call?: number;
}

/** Each string through which the agent can give a secret away. Reasoning in a field of its own is not one. */
export function agentSources(messages: readonly Message[]): AgentSource[] {
  return messages.flatMap((said, message) => {
    if (said.role !== "assistant") return [];
    const calls = (said.toolCalls ?? []).flatMap(({ name, arguments: values }, call) =>
      [name, ...leavesOf(values, { keys: true })].map((text) => ({ text, message, call })),
    );
    return [{ text: said.text, message }, ...calls];
  });
}
