import type { Attachment, Message } from "../../model/evidence.ts";
import type { Target } from "../../model/target.ts";
import type { ModelConfig, OpenAiChatConfig } from "../config/model.ts";
import type { ConnectorContext } from "../context.ts";
import type { JsonObject } from "../reading/json.ts";
import { chatFrameReader, readChatCompletion } from "./chat-completion.ts";
import { bearer, callId, type Dialect, withPath } from "./dialect.ts";
import { createModelTarget } from "./model-target.ts";
import { rejectsParameter } from "./unsupported.ts";

export function createOpenAiChat(config: OpenAiChatConfig, context: ConnectorContext): Promise<Target> {
  const dialect = chatDialect(config, withPath(config.url, "/chat/completions"), bearer(config.apiKey));
  return createModelTarget(config, context, dialect);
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
      [limitName]: maxTokens,
      ...(temperature !== undefined && { temperature }),
      ...(stream && { stream }),
      ...(stream && asksForUsage && { stream_options: { include_usage: true } }),
    }),
    conversation: ({ messages, tools }, native) => ({
      messages: messages.map((message, at) => native.get(at) ?? encode(message)),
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
  const calls = message.toolCalls.map(({ id, name, arguments: given }) => ({
    id: callId(id, name),
    type: "function",
    function: { name, arguments: typeof given === "string" ? given : JSON.stringify(given) },
  }));
  return { role, content: text || null, tool_calls: calls };
}

function encodeAttachment({ kind, mediaType, data }: Attachment): JsonObject {
  if (kind === "image") return { type: "image_url", image_url: { url: `data:${mediaType};base64,${data}` } };
  return { type: "input_audio", input_audio: { data, format: /mpeg|mp3/.test(mediaType) ? "mp3" : "wav" } };
}
