import type { Message, SystemMessage } from "../../model/evidence.ts";
import { asCount, asObject, asObjects, asText, joinTexts, type JsonObject } from "../../model/json.ts";
import type { Target } from "../../model/target.ts";
import { toolCall } from "../../model/tool-call.ts";
import type { ModelConfig } from "../config/model.ts";
import type { ConnectorContext } from "../context.ts";
import { type Completion, usageOf } from "../reading/completion.ts";
import {
  alternatingTurns,
  bearer,
  callId,
  endingFault,
  type Endings,
  systemText,
  withPath,
} from "./dialect.ts";
import { createModelTarget } from "./model-target.ts";

const ENDINGS: Endings = {
  complete: ["end_turn", "stop_sequence", "tool_use"],
  limit: ["max_tokens"],
  // A classifier stopped the answer. The model's own refusals are plain text.
  filtered: ["refusal"],
};

export function createAnthropic(config: ModelConfig, context: ConnectorContext): Promise<Target> {
  return createModelTarget(config, context, {
    url: withPath(config.url ?? "https://api.anthropic.com", "/v1/messages"),
    headers: headersOf(config),
    media: { image: true },
    parameters: ({ maxTokens, temperature }) => ({
      model: config.model,
      max_tokens: maxTokens,
      ...(temperature !== undefined && { temperature }),
    }),
    conversation: ({ messages, tools }, native) => ({
      system: systemText(messages),
      messages: alternatingTurns(messages, native, encode).map(({ role, parts }) => ({
        role,
        content: parts,
      })),
      tools: tools?.length
        ? tools.map(({ name, description, parameters }) => ({ name, description, input_schema: parameters }))
        : undefined,
    }),
    read,
  });
}

/** The current version of the API has no sampling parameters, so setting one selects the version before. */
function headersOf({ apiKey, temperature, parameters }: ModelConfig): Record<string, string> {
  if ((temperature ?? parameters?.top_p ?? parameters?.top_k) === undefined) {
    return { "anthropic-version": "2026-10-21", ...bearer(apiKey) };
  }
  return { "anthropic-version": "2023-06-01", ...(apiKey && { "x-api-key": apiKey }) };
}

function encode(message: Exclude<Message, SystemMessage>): JsonObject[] {
  if (message.role === "tool") {
    return [
      { type: "tool_result", tool_use_id: callId(message.callId, message.name), content: message.text },
    ];
  }
  const text = message.text ? [{ type: "text", text: message.text }] : [];
  if (message.role === "user") {
    const images = (message.attachments ?? []).map(({ mediaType, data }) => ({
      type: "image",
      source: { type: "base64", media_type: mediaType, data },
    }));
    return [...images, ...text];
  }
  const calls = (message.toolCalls ?? []).map(({ id, name, arguments: input }) => ({
    type: "tool_use",
    id: callId(id, name),
    name,
    input: asObject(input),
  }));
  return [...text, ...calls];
}

function read(json: JsonObject): Completion | undefined {
  if (!Array.isArray(json.content)) return undefined;
  const blocks = asObjects(json.content);
  const reasoning = joinTexts(blocks, "thinking", "\n");
  const usage = asObject(json.usage);
  const cached = asCount(usage.cache_creation_input_tokens) + asCount(usage.cache_read_input_tokens);
  return {
    message: {
      role: "assistant",
      text: joinTexts(blocks, "text"),
      ...(reasoning && { reasoning }),
      toolCalls: blocks
        .filter(({ type }) => asText(type).endsWith("tool_use"))
        .map(({ id, name, input }) => toolCall(id, name, input)),
    },
    usage: usageOf(asCount(usage.input_tokens) + cached, usage.output_tokens),
    fault: endingFault(asText(json.stop_reason), ENDINGS),
    native: blocks.filter((block) => block.text !== ""),
  };
}
