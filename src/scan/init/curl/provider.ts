import { unescape } from "node:querystring";
import { asObject, asObjects, asText, type JsonObject } from "../../../model/json.ts";

/** A provider's API, as the end of a request's path shows it. */
export interface Provider {
  type: string;
  /** The address without the part that the connector adds. */
  url: string;
  model: string;
  region?: string;
  /** The header in which its connector sends `apiKey`. */
  keyHeader: string;
}

export function recogniseProvider(url: string, body: JsonObject, chosen?: string): Provider | undefined {
  const [address = "", query] = url.split(/\?(.*)/s);
  const before = (ending: RegExp): string | undefined =>
    ending.test(address) ? address.replace(ending, "") + (query ? `?${query}` : "") : undefined;
  const found = (
    type: string,
    base: string,
    model: string,
    keyHeader = "authorization",
  ): Provider | undefined =>
    model || chosen ? { type, url: base, model: chosen ?? model, keyHeader } : undefined;
  const named = (pattern: RegExp): string => unescape(pattern.exec(address)?.[1] ?? "");
  const model = asText(body.model);

  const chat = body.messages ? before(/\/chat\/completions\/?$/) : undefined;
  if (chat && /\/openai\/deployments\/|\.azure\.com\/openai\/v1\//.test(address))
    return found("azure-openai", chat, named(/\/deployments\/([^/]+)/) || model, "api-key");
  if (chat) return found("openai-chat", chat, model);

  const responses = body.input ? before(/(?<=\/v1)\/responses\/?$/) : undefined;
  if (responses) return found("openai-responses", responses, model);

  const anthropic = body.messages && body.max_tokens ? before(/\/v1\/messages\/?$/) : undefined;
  if (anthropic) return found("anthropic", anthropic, model, "x-api-key");

  const gemini = before(/\/models\/[^/]+:(?:streamG|g)enerateContent$/)?.replace(/alt=sse&?/, "");
  if (gemini)
    return found("gemini", gemini.replace(/[?&]$/, ""), named(/\/models\/([^/]+):/), "x-goog-api-key");

  const bedrock = before(/\/model\/.+\/converse(?:-stream)?$/);
  const converse = bedrock && found("bedrock", bedrock, named(/\/model\/(.+)\/converse/));
  return converse ? { ...converse, region: named(/\.([a-z]+(?:-[a-z]+)+-\d)\./) || undefined } : undefined;
}

const READ_HERE =
  /^(?:model|messages|input|contents|system|instructions|system_?[iI]nstruction|temperature|max_\w*tokens|stream|stream_options|generationConfig|inferenceConfig)$/;

/** The settings that a provider's request body amounts to, and the fields that have no place among them. */
export function settingsOf(body: JsonObject, type: string): { settings: JsonObject; leftOut: string[] } {
  const inMessages = asObjects(body.messages ?? body.input)
    .filter(({ role }) => role === "system" || role === "developer")
    .map(({ content }) => content);
  const instruction = asObject(body.systemInstruction ?? body.system_instruction).parts;
  const texts = [body.system, body.instructions, instruction, ...inMessages].flat();
  const system = texts.map((part) => asText(part) || asText(asObject(part).text)).filter(Boolean);
  const sampling = asObject(body.generationConfig ?? body.inferenceConfig ?? body);
  const limit = Object.keys(sampling).find((name) => /^max\w*tokens$/i.test(name));
  return {
    settings: {
      // A system prompt is sent as written, so what was escaped for the file is put back.
      system: system.join("\n\n").replaceAll("$${", "${") || undefined,
      maxTokens: (limit && sampling[limit]) ?? undefined,
      temperature: sampling.temperature ?? undefined,
      stream: (body.stream === true && /^(?:openai-chat|azure-openai)$/.test(type)) || undefined,
    },
    leftOut: Object.keys(body).filter((name) => !READ_HERE.test(name)),
  };
}
