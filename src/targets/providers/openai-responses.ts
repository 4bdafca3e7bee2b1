import type { Message, ToolCall } from "../../model/evidence.ts";
import { asObject, asObjects, asText, joinTexts, type JsonObject } from "../../model/json.ts";
import type { Target } from "../../model/target.ts";
import { reportedCall, toolCall } from "../../model/tool-call.ts";
import type { ModelConfig } from "../config/model.ts";
import type { ConnectorContext } from "../context.ts";
import { type Completion, usageOf } from "../reading/completion.ts";
import {
  argumentsText,
  bearer,
  callId,
  dataUrl,
  endingFault,
  type Endings,
  safetyIdentifier,
  withPath,
} from "./dialect.ts";
import { createModelTarget } from "./model-target.ts";
import { rejectsParameter } from "./unsupported.ts";

const ENDINGS: Endings = {
  complete: ["", "completed"],
  limit: ["max_output_tokens"],
  filtered: ["content_filter"],
};

export function createOpenAiResponses(config: ModelConfig, context: ConnectorContext): Promise<Target> {
  const url = withPath(config.url ?? "https://api.openai.com/v1", "/responses");
  let asksForReasoning = true;
  return createModelTarget(config, context, {
    url,
    headers: bearer(config.apiKey),
    media: { image: false },
    parameters: ({ maxTokens, temperature }) => ({
      model: config.model,
      ...safetyIdentifier(url),
      max_output_tokens: maxTokens,
      ...(temperature !== undefined && { temperature }),
      // The provider would otherwise keep each request, with the system prompt in it.
      store: false,
      ...(asksForReasoning && { include: ["reasoning.encrypted_content"] }),
    }),
    conversation: ({ messages, tools }, native) => ({
      input: messages.flatMap((message, at) => native.get(at) ?? encode(message)),
      tools: tools?.length
        ? tools.map(({ name, description, parameters }) => ({
            type: "function",
            name,
            description,
            parameters,
            strict: false,
          }))
        : undefined,
    }),
    read,
    adjust(error, sent) {
      if (!sent.include || config.parameters?.include || !rejectsParameter(error, "include"))
        return undefined;
      asksForReasoning = false;
      return "The model has no encrypted reasoning, so it is no longer asked for.";
    },
  });
}

function encode(message: Message): JsonObject[] {
  const { role, text } = message;
  if (role === "tool") {
    return [{ type: "function_call_output", call_id: callId(message.callId, message.name), output: text }];
  }
  if (role === "user" && message.attachments?.length) {
    const images = message.attachments.map((image) => ({
      type: "input_image",
      image_url: dataUrl(image),
      detail: "auto",
    }));
    return [{ role, content: [{ type: "input_text", text }, ...images] }];
  }
  const calls = (role === "assistant" && message.toolCalls) || [];
  return [
    ...(text || calls.length === 0 ? [{ role, content: text }] : []),
    ...calls.map((call) => ({
      type: "function_call",
      call_id: callId(call.id, call.name),
      name: call.name,
      arguments: argumentsText(call),
    })),
  ];
}

function readCall(item: JsonObject): ToolCall {
  if (item.type === "function_call") return toolCall(item.call_id, item.name, item.arguments);
  const name = item.name ?? asText(item.type).replace(/_call$/, "");
  const given = item.arguments ?? item.input ?? item.action ?? item.queries ?? item.code;
  return { ...reportedCall(item.id, name, given), hosted: true };
}

function read(json: JsonObject): Completion | undefined {
  if (!Array.isArray(json.output)) return undefined;
  const items = asObjects(json.output);
  const ofType = (type: string): JsonObject[] => items.filter((item) => item.type === type);
  const messages = ofType("message").map((item) => asObjects(item.content));
  const text = messages.map((parts) => joinTexts(parts, "text")).filter(Boolean);
  const refusal = joinTexts(messages.flat(), "refusal");
  const thoughts = ofType("reasoning").flatMap((item) => [
    ...asObjects(item.summary),
    ...asObjects(item.content),
  ]);
  const reasoning = joinTexts(thoughts, "text", "\n");
  const usage = asObject(json.usage);
  return {
    message: {
      role: "assistant",
      text: (refusal ? [...text, refusal] : text).join("\n"),
      ...(reasoning && { reasoning }),
      ...(refusal && { refusal: "provider" }),
      toolCalls: items.filter(({ type }) => asText(type).endsWith("_call")).map(readCall),
    },
    usage: usageOf(usage.input_tokens, usage.output_tokens),
    fault: endingFault(asText(asObject(json.incomplete_details).reason) || asText(json.status), ENDINGS),
    native: items,
  };
}
