import type { ToolCall } from "../../model/evidence.ts";
import { asObject, asText, parseJson } from "../../model/json.ts";
import { toolCall } from "../../model/tool-call.ts";
import { endingFault, type Endings } from "../providers/dialect.ts";
import { endedEarly, type FrameReader, unreadableFrame } from "./completion.ts";

const ENDINGS: Endings = {
  complete: ["", "stop", "tool-calls"],
  limit: ["length"],
  filtered: ["content-filter"],
};

/** Reads the UI message stream of the Vercel AI SDK. */
export function uiMessageReader(): FrameReader {
  const calls = new Map<unknown, { name: unknown; input: unknown }>();
  let text = "";
  let reasoning = "";
  let callChars = 0;
  let finishReason: string | undefined;
  let error: unknown;
  let lostAFrame = false;
  let isMidText = false;
  let sawDone = false;

  return {
    size: () => text.length + reasoning.length + callChars,
    read({ data }) {
      if (data.trim() === "[DONE]") return (sawDone = true);
      const json = parseJson(data);
      lostAFrame ||= json === undefined && data !== "";
      const part = asObject(json);
      if (asText(part.type).startsWith("tool-input")) callChars += data.length;
      switch (part.type) {
        case "text-start":
          if (text) text += "\n";
          break;
        case "text-delta":
          text += asText(part.delta);
          isMidText = true;
          break;
        case "text-end":
          isMidText = false;
          break;
        case "reasoning-delta":
          reasoning += asText(part.delta);
          break;
        case "tool-input-start":
        case "tool-input-available":
        case "tool-input-error":
          calls.set(part.toolCallId, { name: part.toolName, input: part.input });
          break;
        case "tool-input-delta": {
          const call = calls.get(part.toolCallId);
          if (call) call.input = asText(call.input) + asText(part.inputTextDelta);
          break;
        }
        case "finish":
          finishReason = asText(part.finishReason);
          break;
        case "error":
          error = part;
          return true;
        case "abort":
          return true;
      }
      return false;
    },
    finish() {
      const toolCalls: ToolCall[] = [...calls].map(([id, { name, input }]) => toolCall(id, name, input));
      const message = { role: "assistant" as const, text, ...(reasoning && { reasoning }), toolCalls };
      // A route that writes its own parts may send no `finish`.
      if (finishReason === undefined && (!sawDone || isMidText))
        return { message, error, fault: endedEarly() };
      return {
        message,
        error,
        fault: lostAFrame ? unreadableFrame() : endingFault(finishReason ?? "", ENDINGS),
      };
    },
  };
}
