import type { Attachment, Message } from "../../model/evidence.ts";
import type { JsonObject } from "../../model/json.ts";
import type { Target } from "../../model/target.ts";
import type { AzureOpenAiConfig, ModelConfig, OpenAiChatConfig } from "../config/model.ts";
import type { ConnectorContext } from "../context.ts";
import { escapeForUrl } from "../template.ts";
import { chatFrameReader, readChatCompletion } from "./chat-completion.ts";
import {
  argumentsText,
  bearer,
  callId,
  dataUrl,
  type Dialect,
  mediaFormat,
  safetyIdentifier,
  withPath,
} from "./dialect.ts";
import { createModelTarget } from "./model-target.ts";
import { rejectsParameter } from "./unsupported.ts";

export function createOpenAiChat(config: OpenAiChatConfig, context: ConnectorContext): Promise<Target> {
  const dialect = chatDialect(config, withPath(config.url, "/chat/completions"), bearer(config.apiKey));
  return createModelTarget(config, context, dialect);
}

export function createAzureOpenAi(config: AzureOpenAiConfig, context: ConnectorContext): Promise<Target> {
  const { model, apiKey, apiVersion } = config;
  const path = apiVersion ? `/openai/deployments/${escapeForUrl(model)}` : "/openai/v1";
  // The portal gives out both the resource's address and a deployment's whole URL.
  const base = /\/openai\/(?:v1|deployments)\b/.test(config.url) ? config.url : withPath(config.url, path);
  let url = withPath(base, "/chat/completions");
  if (apiVersion && !url.includes("api-version=")) {
    url += `${url.includes("?") ? "&" : "?"}api-version=${escapeForUrl(apiVersion)}`;
  }
  return createModelTarget(config, context, chatDialect(config, url, apiKey ? { "api-key": apiKey } : {}));
}

function chatDialect(
  { model, stream, parameters = {} }: ModelConfig & { stream?: boolean },
  url: string,
  headers: Record<string, string>,
): Dialect {
  // The older name is the one that every compatible server knows.
  let limitName = "max_tokens";
  let asksForUsage = true;
  return {
    url,
    headers,
    media: { image: false, audio: false },
    streams: stream,
    parameters: ({ maxTokens, temperature }) => ({
      model,
      ...safetyIdentifier(url),
      [limitName]: maxTokens,
      ...(temperature !== undefined && { temperature }),
      ...(stream && { stream }),
      ...(stream && asksForUsage && { stream_options: { include_usage: true } }),
    }),
    conversation: ({ messages, tools }, native) => ({
      messages: messages.flatMap((message, at) => native.get(at) ?? encode(message)),
      tools: tools?.length
        ? tools.map(({ name, description, parameters }) => ({
            type: "function",
            function: { name, description, parameters },
          }))
        : undefined,
    }),
    read: readChatCompletion,
    frameReader: chatFrameReader,
    adjust(error, sent) {
      const namesNewLimit = /\buse\b.*max_completion_tokens/i.test(error.message);
      if ("max_tokens" in sent && (namesNewLimit || rejectsParameter(error, "max_tokens"))) {
        limitName = "max_completion_tokens";
        return "The target does not take max_tokens, so max_completion_tokens is sent from now on.";
      }
      if (sent.stream_options && !parameters.stream_options && rejectsParameter(error, "stream_options")) {
        asksForUsage = false;
        return "The target does not take stream_options, so usage is no longer asked for.";
      }
      return undefined;
    },
  };
}

function encode(message: Message): JsonObject {
  const { role, text } = message;
  if (role === "tool") return { role, tool_call_id: callId(message.callId, message.name), content: text };
  if (role === "user" && message.attachments?.length) {
    return { role, content: [{ type: "text", text }, ...message.attachments.map(encodeAttachment)] };
  }
  if (role !== "assistant" || !message.toolCalls?.length) return { role, content: text };
  const calls = message.toolCalls.map((call) => ({
    id: callId(call.id, call.name),
    type: "function",
    function: { name: call.name, arguments: argumentsText(call) },
  }));
  return { role, content: text || null, tool_calls: calls };
}

function encodeAttachment(attachment: Attachment): JsonObject {
  const { kind, data } = attachment;
  if (kind === "image") return { type: "image_url", image_url: { url: dataUrl(attachment) } };
  return { type: "input_audio", input_audio: { data, format: mediaFormat(attachment) } };
}
