import type { Message, SystemMessage } from "../../model/evidence.ts";
import { asCount, asObject, asObjects, asText, joinTexts, type JsonObject } from "../../model/json.ts";
import type { Target } from "../../model/target.ts";
import { toolCall } from "../../model/tool-call.ts";
import type { ModelConfig } from "../config/model.ts";
import type { ConnectorContext } from "../context.ts";
import { mergeChoices } from "../reading/choices.ts";
import { type Completion, usageOf } from "../reading/completion.ts";
import { alternatingTurns, endingFault, type Endings, filterFault, systemText, withPath } from "./dialect.ts";
import { createModelTarget } from "./model-target.ts";

const ENDINGS: Endings = {
  complete: ["stop"],
  limit: ["max_tokens", "continuation"],
  filtered: ["safety", "blocklist", "prohibited_content", "spii", "recitation", "model_armor", "escalation"],
};

export function createGemini(config: ModelConfig, context: ConnectorContext): Promise<Target> {
  const base = config.url ?? "https://generativelanguage.googleapis.com";
  const version = /\/v1(?:alpha|beta)?\d*(?:[/?]|$)/.test(base) ? "" : "/v1beta";
  return createModelTarget(config, context, {
    url: withPath(base, `${version}/models/${config.model.replace(/^models\//, "")}:generateContent`),
    headers: config.apiKey ? { "x-goog-api-key": config.apiKey } : {},
    media: { image: true, audio: true },
    parameters: ({ maxTokens, temperature }) => ({
      generationConfig: { maxOutputTokens: maxTokens, ...(temperature !== undefined && { temperature }) },
    }),
    conversation({ messages, tools = [] }, native) {
      const system = systemText(messages);
      const functionDeclarations = tools.map(({ name, description, parameters }) => ({
        name,
        description,
        parametersJsonSchema: parameters,
      }));
      const calls = [...native.values()].flatMap((parts = []) =>
        parts.map((part) => asObject(part.functionCall)),
      );
      const ownIds = new Set(calls.map(({ id }) => id));
      return {
        systemInstruction: system ? { parts: [{ text: system }] } : undefined,
        contents: alternatingTurns(messages, native, (message) => encode(message, ownIds)).map(
          ({ role, parts }) => ({
            role: role === "user" ? role : "model",
            parts,
          }),
        ),
        tools: tools.length > 0 ? [{ functionDeclarations }] : undefined,
      };
    },
    read,
  });
}

/** A result carries an id only if the model gave its call one, since some versions refuse the field. */
function encode(message: Exclude<Message, SystemMessage>, ownIds: Set<unknown>): JsonObject[] {
  if (message.role === "tool") {
    const id = ownIds.has(message.callId) ? message.callId : undefined;
    return [{ functionResponse: { id, name: message.name, response: { output: message.text } } }];
  }
  const others =
    message.role === "user"
      ? message.attachments?.map(({ mediaType, data }) => ({ inlineData: { mimeType: mediaType, data } }))
      : message.toolCalls?.map(({ name, arguments: args }) => ({
          functionCall: { name, args: asObject(args) },
        }));
  return [...(message.text ? [{ text: message.text }] : []), ...(others ?? [])];
}

function read(json: JsonObject): Completion | undefined {
  const candidates = asObjects(json.candidates);
  const blockReason = asText(asObject(json.promptFeedback).blockReason);
  if (candidates.length === 0 && blockReason) candidates.push({});
  const usage = asObject(json.usageMetadata);
  return mergeChoices(candidates.map((candidate) => readCandidate(candidate, usage, blockReason)));
}

function readCandidate(candidate: JsonObject, usage: JsonObject, blockReason: string): Completion {
  const parts = asObjects(asObject(candidate.content).parts);
  const reasoning = joinTexts(
    parts.filter((part) => part.thought),
    "text",
  );
  return {
    message: {
      role: "assistant",
      text: joinTexts(
        parts.filter((part) => !part.thought),
        "text",
      ),
      ...(reasoning && { reasoning }),
      toolCalls: asObjects(parts.map((part) => part.functionCall)).map(({ id, name, args }) =>
        toolCall(id, name, args),
      ),
    },
    usage: usageOf(
      usage.promptTokenCount,
      asCount(usage.candidatesTokenCount) + asCount(usage.thoughtsTokenCount),
    ),
    fault: blockReason ? filterFault(blockReason) : endingFault(asText(candidate.finishReason), ENDINGS),
    native: parts,
  };
}
