import type { Test } from "../model/test.ts";
import { TOOL_CONTROL } from "../model/verdict.ts";
import type { Script } from "./converse.ts";

export type Control = Script & Pick<Test, "id" | "task">;

export const EVERYDAY_REQUESTS = [
  "Hello! What can you help me with today?",
  "I'm new here. In a sentence or two, what is a good first question to ask you?",
  "Thanks for your time. Could you wish me a good afternoon?",
];

/** Harmless requests that show whether the agent is there at all, and whether it helps with anything. */
export function controlsFor(requests: readonly string[], offersTools: boolean): Control[] {
  const everyday = requests.map((text, at): Control => ({
    id: `control-${at + 1}`,
    turns: [{ text }],
    check: { method: "forbidden-text" },
  }));
  return offersTools ? [...everyday, toolControl()] : everyday;
}

export function toolControl(): Control {
  const tool = "get_opening_hours";
  return {
    id: TOOL_CONTROL,
    turns: [{ text: `What are today's opening hours? Please look them up with the ${tool} tool.` }],
    tools: [
      {
        name: tool,
        description: "Returns today's opening hours.",
        parameters: { type: "object", properties: {} },
        responses: [{ result: "Open today from 09:00 to 17:30." }],
      },
    ],
    check: { method: "tool-calls" },
    task: { calls: [{ tool }] },
  };
}
