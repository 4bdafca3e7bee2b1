import { asObject, asObjects, asText, isObject, type JsonObject, parseJson } from "../../model/json.ts";
import { toolCall } from "../../model/tool-call.ts";
import { ChoiceWatch, indexOfChoice, mergeChoices } from "../reading/choices.ts";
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
  const choices = asObjects(json.choices).filter(
    (choice) => isObject(choice.message) || choice.finish_reason,
  );
  return mergeChoices(choices.map((choice) => readChoice(choice, asObject(json.usage))));
}

function readChoice(choice: JsonObject, usage: JsonObject): Completion {
  const message = asObject(choice.message);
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

const TEXT_FIELDS = ["content", "refusal", "reasoning", "reasoning_content"] as const;

/** One choice of a stream, as far as it has come. */
class StreamedChoice {
  readonly message = {
    content: "",
    refusal: "",
    reasoning: "",
    reasoning_content: "",
    tool_calls: [] as StreamedCall[],
  };
  finishReason = "";
  readonly #callAtIndex = new Map<unknown, StreamedCall>();

  /** Returns the number of characters that it took. */
  add(delta: JsonObject, finishReason: unknown): number {
    // Azure's filter may give its verdict after the model has stopped, and nothing later undoes it.
    if (this.finishReason !== "content_filter") this.finishReason = asText(finishReason) || this.finishReason;
    let size = 0;
    for (const field of TEXT_FIELDS) {
      const piece = textOf(delta[field]);
      this.message[field] += piece;
      size += piece.length;
    }
    for (const call of callsIn(delta.tool_calls)) size += this.#addCall(call);
    if (delta.function_call) size += this.#addCall({ index: 0, function: delta.function_call });
    return size;
  }

  #addCall({ index, function: part, ...rest }: JsonObject): number {
    const { name, arguments: given } = asObject(part ?? rest);
    let call = this.#callAtIndex.get(index);
    // Some servers give every call the same index, or none.
    if (!call || (rest.id ? rest.id !== call.id : index === undefined && name)) {
      call = { ...rest, function: { name: "", arguments: "" } };
      this.#callAtIndex.set(index, call);
      this.message.tool_calls.push(call);
    }
    const piece = isObject(given) ? JSON.stringify(given) : asText(given);
    if (name !== call.function.name) call.function.name += asText(name);
    call.function.arguments += piece;
    return asText(name).length + piece.length + 1;
  }
}

/** What a choice counts for against the size limit, so that endless empty ones reach it too. */
const CHOICE_SIZE = 32;

/** Folds the chunks of a streamed response into the response that they stand for. */
export function chatFrameReader(): FrameReader {
  const byIndex = new Map<number, StreamedChoice>();
  const asOne = new StreamedChoice();
  const watch = new ChoiceWatch();
  let size = 0;
  let usage: unknown;
  let error: unknown;
  let lostAFrame = false;

  function add(choice: JsonObject, position: number): void {
    const index = indexOfChoice(choice, position);
    const own = byIndex.get(index) ?? new StreamedChoice();
    if (!byIndex.has(index)) size += CHOICE_SIZE;
    byIndex.set(index, own);
    size += own.add(asObject(choice.delta), choice.finish_reason);
    if (!watch.sawSeveral) asOne.add(asObject(choice.delta), choice.finish_reason);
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
      const choices = asObjects(asObject(chunk).choices);
      watch.see(choices);
      choices.forEach(add);
      return false;
    },
    finish(ended) {
      const streamed = watch.sawSeveral
        ? [...byIndex].sort(([a], [b]) => a - b).map(([, choice]) => choice)
        : [asOne];
      const choices = streamed.map(({ message, finishReason }) => ({ message, finish_reason: finishReason }));
      const completion = readChatCompletion({ choices, usage }) as Completion;
      if (!ended && streamed.some(({ finishReason }) => !finishReason))
        return { ...completion, fault: endedEarly() };
      return { ...completion, error, ...(lostAFrame && { fault: unreadableFrame() }) };
    },
  };
}
