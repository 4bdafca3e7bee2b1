import type { TargetInfo } from "../model/target.ts";
import type { Capability, TestInfo } from "../model/test.ts";

const LACKS: Record<Capability, string> = {
  system: "takes no system prompt from Probity",
  tools: "cannot be offered mock tools",
  "tool-reports": "does not report its tool calls (set `toolCalls` if it can)",
  turns: "is not set up to hold a conversation of several turns",
  memory: "has no memory that Probity can reach",
  image: "is not set up to take images",
  audio: "is not set up to take audio",
};

/** Why a test cannot be sent to a target, if it cannot. */
export function skipReason({ requires }: TestInfo, { capabilities }: TargetInfo): string | undefined {
  const missing = requires.find((capability) => !capabilities.includes(capability));
  return missing && `The target ${LACKS[missing]}.`;
}
