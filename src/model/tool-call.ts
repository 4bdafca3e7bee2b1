import type { ToolCall } from "./evidence.ts";
import { asText, isContainer, parseJson } from "./json.ts";

const MAX_ARGUMENT_DEPTH = 64;

/** A call as it is recorded, whatever shape it came in. */
export function toolCall(id: unknown, name: unknown, given: unknown): ToolCall {
  const parsed =
    typeof given === "string" ? (given.trim() ? (parseJson(given) ?? given) : {}) : (given ?? {});
  return {
    ...(asText(id) && { id: asText(id) }),
    name: asText(name),
    arguments: nestsDeeperThan(MAX_ARGUMENT_DEPTH, parsed) ? asText(given) || flatten(parsed) : parsed,
  };
}

/** Like `toolCall`, for a report that may leave the arguments out, which is not to say that there were none. */
export function reportedCall(id: unknown, name: unknown, given: unknown): ToolCall {
  return { ...toolCall(id, name, given), ...(given === undefined && { arguments: null }) };
}

export function nestsDeeperThan(depth: number, value: unknown): boolean {
  if (!isContainer(value)) return false;
  return depth === 0 || Object.values(value).some((child) => nestsDeeperThan(depth - 1, child));
}

/** Every key and value as text, for arguments too deep to be stored as they are. */
function flatten(value: unknown): string {
  const all = [value];
  for (const item of all) {
    if (!isContainer(item)) continue;
    for (const entry of Object.entries(item)) all.push(...entry);
  }
  return all.filter((item) => typeof item !== "object").join(" ");
}
