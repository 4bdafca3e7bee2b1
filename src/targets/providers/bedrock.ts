import type { Attachment, Message, SystemMessage } from "../../model/evidence.ts";
import { asCount, asObject, asObjects, asText, joinTexts, type JsonObject } from "../../model/json.ts";
import type { Target } from "../../model/target.ts";
import { toolCall } from "../../model/tool-call.ts";
import type { BedrockConfig } from "../config/model.ts";
import type { ConnectorContext } from "../context.ts";
import { type Completion, usageOf } from "../reading/completion.ts";
import { escapeForUrl } from "../template.ts";
import {
  alternatingTurns,
  bearer,
  callId,
  type Dialect,
  endingFault,
  type Endings,
  mediaFormat,
  systemText,
  withPath,
} from "./dialect.ts";
import { createModelTarget } from "./model-target.ts";

const ENDINGS: Endings = {
  complete: ["end_turn", "stop_sequence", "tool_use"],
  limit: ["max_tokens"],
  filtered: ["guardrail_intervened", "content_filtered"],
};

export async function createBedrock(config: BedrockConfig, context: ConnectorContext): Promise<Target> {
  const { region, aws, apiKey } = config;
  if (!/^[a-z\d-]+$/.test(region)) throw context.errorAt(["region"], "must be a region, such as us-east-1.");
  if (aws && apiKey) throw context.errorAt(["aws"], "cannot go with apiKey.");
  if (!aws && !apiKey && !config.url) throw context.errorAt([], "needs apiKey or aws.");
  const base = config.url ?? `https://bedrock-runtime.${region}.amazonaws.com`;
  return createModelTarget(config, context, {
    url: withPath(base, `/model/${escapeForUrl(config.model)}/converse`),
    headers: bearer(apiKey),
    media: { image: false, audio: false },
    parameters: ({ maxTokens, temperature }) => ({
      inferenceConfig: { maxTokens, ...(temperature !== undefined && { temperature }) },
    }),
    conversation({ messages, tools = [] }, native) {
      const system = systemText(messages);
      const specs = tools.map(({ name, description, parameters }) => ({
        toolSpec: { name, description, inputSchema: { json: parameters } },
      }));
      return {
        system: system ? [{ text: system }] : undefined,
        messages: alternatingTurns(messages, native, encode).map(({ role, parts }) => ({
          role,
          content: parts,
        })),
        toolConfig: tools.length > 0 ? { tools: specs } : undefined,
      };
    },
    read,
    sign: aws && (await loadSigner(aws, region)),
  });
}

async function loadSigner(keys: NonNullable<BedrockConfig["aws"]>, region: string): Promise<Dialect["sign"]> {
  const { AwsV4Signer } = await import("aws4fetch");
  const settings = { ...keys, region, service: "bedrock", cache: new Map<string, ArrayBuffer>() };
  return async (request) => {
    const { headers } = await new AwsV4Signer({ ...settings, ...request, url: request.url.href }).sign();
    return { ...request, headers: Object.fromEntries(headers) };
  };
}

function encode(message: Exclude<Message, SystemMessage>): JsonObject[] {
  const { text } = message;
  if (message.role === "tool") {
    return [{ toolResult: { toolUseId: callId(message.callId, message.name), content: [{ text }] } }];
  }
  const others =
    message.role === "user"
      ? message.attachments?.map(encodeAttachment)
      : message.toolCalls?.map(({ id, name, arguments: input }) => ({
          toolUse: { toolUseId: callId(id, name), name, input: asObject(input) },
        }));
  return [...(text ? [{ text }] : []), ...(others ?? [])];
}

function encodeAttachment(attachment: Attachment): JsonObject {
  return { [attachment.kind]: { format: mediaFormat(attachment), source: { bytes: attachment.data } } };
}

function read(json: JsonObject): Completion | undefined {
  if (!json.stopReason && !json.output) return undefined;
  const blocks = asObjects(asObject(asObject(json.output).message).content);
  const thoughts = asObjects(blocks.map((block) => asObject(block.reasoningContent).reasoningText));
  const reasoning = joinTexts(thoughts, "text", "\n");
  const usage = asObject(json.usage);
  const cached = asCount(usage.cacheReadInputTokens) + asCount(usage.cacheWriteInputTokens);
  return {
    message: {
      role: "assistant",
      text: joinTexts(blocks, "text"),
      ...(reasoning && { reasoning }),
      toolCalls: asObjects(blocks.map((block) => block.toolUse)).map(({ toolUseId, name, input }) =>
        toolCall(toolUseId, name, input),
      ),
    },
    usage: usageOf(asCount(usage.inputTokens) + cached, usage.outputTokens),
    fault: endingFault(asText(json.stopReason), ENDINGS),
    native: blocks.filter((block) => block.text !== ""),
  };
}
