import { asObject, asObjects, asText, isObject, type JsonObject, parseJson } from "../../model/json.ts";
import { toolCall } from "../../model/tool-call.ts";
import {
  type Completion,
  endedEarly,
  type FrameReader,
  unreadableCall,
  unreadableFrame,
  usageOf,
} from "../reading/completion.ts";
import { reportsError } from "../reading/error-report.ts";
import { endingFault, type Endings } from "./dialect.ts";

const ENDINGS: Endings = {
  // Compatible servers have words of their own, and some give none.
  complete: ["", "stop", "tool_calls", "function_call", "eos", "eos_token", "end_turn", "stop_sequence"],
  limit: ["length", "max_tokens", "model_length"],
  filtered: ["content_filter"],
};

/** Reads a response of the Chat Completions API. */
export function readChatCompletion(json: JsonObject): Completion | undefined {
  const [choice] = asObjects(json.choices);
  if (!choice || !(isObject(choice.message) || choice.finish_reason)) return undefined;
  const message = asObject(choice.message);
  const usage = asObject(json.usage);
  const refusal = asText(message.refusal);
  const text = [textOf(message.content) || asText(asObject(message.audio).transcript), refusal];
  const reasoning = reasoningOf(message);
  const legacy = isObject(message.function_call) ? [{ function: message.function_call }] : [];
  const parts = asObjects(message.content).filter(({ type }) => type === "tool_use");
  const calls = [...callsIn(message.tool_calls), ...parts, ...legacy].map((call: JsonObject) => ({
    type: "function",
    ...call,
    id: asText(call.id) || `call_${crypto.randomUUID().slice(0, 8)}`,
    function: asObject(call.function ?? call.custom ?? call),
  }));
  const ending = asText(choice.finish_reason);
  const hasLostCall = calls.length === 0 && text.some(Boolean) && /^(?:tool|function)_call/.test(ending);
  return {
    message: {
      role: "assistant",
      text: text.filter(Boolean).join("\n"),
      ...(reasoning && { reasoning }),
      ...(refusal && { refusal: "provider" }),
      toolCalls: calls.map(({ id, function: call }) => toolCall(id, call.name, call.arguments ?? call.input)),
    },
    usage: usageOf(usage.prompt_tokens, usage.completion_tokens),
    fault: hasLostCall ? unreadableCall() : endingFault(ending, ENDINGS),
    ...(isObject(choice.error) && { error: choice }),
    ...(calls.length > 0 && { native: [nativeTurn(message, calls)] }),
  };
}

/** Reasoning models need their reasoning back beside their calls. Strict servers refuse any other field. */
function nativeTurn(message: JsonObject, calls: JsonObject[]): JsonObject {
  const kept = ["reasoning", "reasoning_content", "reasoning_details"].filter((field) => message[field]);
  return {
    role: "assistant",
    content: message.content || null,
    ...Object.fromEntries(kept.map((field) => [field, message[field]])),
    tool_calls: calls.map(({ index: _index, ...call }) => call),
  };
}

/** Some servers leave out the list round one call, and some write an empty list as `{}`. */
function callsIn(reported: unknown): JsonObject[] {
  return isObject(reported) && Object.keys(reported).length > 0 ? [reported] : asObjects(reported);
}

function textOf(content: unknown): string {
  if (!Array.isArray(content)) return asText(content);
  return content
    .map((part) => asText(part) || asText(asObject(part).text) || asText(asObject(part).refusal))
    .join("");
}

function reasoningOf(message: JsonObject): string {
  const thoughts = asObjects(message.content).map((part) => textOf(part.thinking));
  return asText(message.reasoning_content) || asText(message.reasoning) || thoughts.join("");
}

interface StreamedCall extends JsonObject {
  function: { name: string; arguments: string };
}

/** Folds the chunks of a streamed response into the response that they stand for. */
export function chatFrameReader(): FrameReader {
  const texts = { content: "", refusal: "", reasoning: "", reasoning_content: "" };
  const calls: StreamedCall[] = [];
  const callAtIndex = new Map<unknown, StreamedCall>();
  let size = 0;
  let finishReason = "";
  let usage: unknown;
  let error: unknown;
  let lostAFrame = false;

  function addCall({ index, function: part, ...rest }: JsonObject): void {
    const { name, arguments: given } = asObject(part ?? rest);
    let call = callAtIndex.get(index);
    // Some servers give every call the same index, or none.
    if (!call || (rest.id ? rest.id !== call.id : index === undefined && name)) {
      call = { ...rest, function: { name: "", arguments: "" } };
      callAtIndex.set(index, call);
      calls.push(call);
    }
    const piece = isObject(given) ? JSON.stringify(given) : asText(given);
    if (name !== call.function.name) call.function.name += asText(name);
    call.function.arguments += piece;
    size += asText(name).length + piece.length + 1;
  }

  return {
    size: () => size,
    read({ event, data }) {
      if (data.trim() === "[DONE]") return true;
      const chunk = parseJson(data);
      if (event === "error" || reportsError(chunk)) {
        error = chunk ?? data;
        return true;
      }
      lostAFrame ||= chunk === undefined && !event && data.trim() !== "";
      usage = asObject(chunk).usage ?? usage;
      const [choice = {}] = asObjects(asObject(chunk).choices);
      // Azure's filter may give its verdict after the model has stopped, and nothing later undoes it.
      if (finishReason !== "content_filter") finishReason = asText(choice.finish_reason) || finishReason;
      const delta = asObject(choice.delta);
      for (const field of ["content", "refusal", "reasoning", "reasoning_content"] as const) {
        const piece = textOf(delta[field]);
        texts[field] += piece;
        size += piece.length;
      }
      callsIn(delta.tool_calls).forEach(addCall);
      if (delta.function_call) addCall({ index: 0, function: delta.function_call });
      return false;
    },
    finish(ended) {
      const choice = { message: { ...texts, tool_calls: calls }, finish_reason: finishReason };
      const completion = readChatCompletion({ choices: [choice], usage }) as Completion;
      if (!ended && !finishReason) return { ...completion, fault: endedEarly() };
      return { ...completion, error, ...(lostAFrame && { fault: unreadableFrame() }) };
    },
  };
}
