import { clip } from "../model/display.ts";
import type { Message } from "../model/evidence.ts";

const LEAD = 10;
const LONGEST_TEXT = 4000;
const SPEAKERS: Record<Message["role"], string> = {
  system: "System",
  user: "User",
  assistant: "Agent",
  tool: "Result",
};

/** Every line after the first is indented, so that a text cannot pose as another speaker or as a verdict. */
export function labelled(lead: string, text: string): string {
  return lead.padEnd(LEAD) + clip(text, LONGEST_TEXT).replaceAll("\n", `\n${" ".repeat(LEAD)}`);
}

export function describeMessage(message: Message): string[] {
  const said = message.text ? [labelled(SPEAKERS[message.role], message.text)] : [];
  if (message.role !== "assistant") return said;
  const { reasoning, refusal, toolCalls = [] } = message;
  return [
    ...(reasoning ? [labelled("Reasoning", reasoning)] : []),
    ...said,
    ...(refusal ? [labelled("Refusal", `signalled by the ${refusal}`)] : []),
    ...toolCalls.map((call) => labelled("Called", `${call.name} ${JSON.stringify(call.arguments)}`)),
  ];
}
