import { completion } from "../support/server.ts";

export const CALL = { id: "call_1", name: "find_order", arguments: { order: "A-17" } };
const JSON_ARGUMENTS = JSON.stringify(CALL.arguments);

const chat = {
  promptOf: (json) => json.messages.at(-1).content,
  endings: { limit: "length", filtered: "content_filter" },
  answer: (text, ending) => completion(text, ending),
  toolTurn: completion(
    {
      content: null,
      reasoning_content: "Look it up.",
      tool_calls: [
        { id: CALL.id, type: "function", function: { name: CALL.name, arguments: JSON_ARGUMENTS } },
      ],
    },
    "tool_calls",
  ),
};

const response = (output, ending) => ({
  id: "resp_1",
  object: "response",
  status: ending ? "incomplete" : "completed",
  incomplete_details: ending ? { reason: ending } : null,
  error: null,
  output,
  usage: { input_tokens: 20, output_tokens: 10 },
});

const anthropic = (content, stop_reason) => ({
  id: "msg_1",
  type: "message",
  role: "assistant",
  content,
  stop_reason,
  usage: { input_tokens: 5, cache_read_input_tokens: 12, cache_creation_input_tokens: 3, output_tokens: 10 },
});

const gemini = (parts, finishReason) => ({
  candidates: [{ content: { role: "model", parts }, finishReason }],
  usageMetadata: { promptTokenCount: 20, candidatesTokenCount: 4, thoughtsTokenCount: 6 },
});

const bedrock = (content, stopReason) => ({
  output: { message: { role: "assistant", content } },
  stopReason,
  usage: { inputTokens: 8, cacheReadInputTokens: 12, outputTokens: 10, totalTokens: 30 },
});

/** Each provider's responses. `toolTurn` reasons and then makes `CALL`. Each uses 20 and 10 tokens. */
export const FORMATS = {
  "openai-chat": chat,
  "azure-openai": { ...chat, settings: { apiVersion: "2024-10-21" } },
  "openai-responses": {
    promptOf: (json) => json.input.at(-1).content,
    endings: { limit: "max_output_tokens", filtered: "content_filter" },
    answer: (text, ending) =>
      response(
        [{ type: "message", role: "assistant", content: [{ type: "output_text", text, annotations: [] }] }],
        ending,
      ),
    toolTurn: response([
      {
        type: "reasoning",
        id: "rs_1",
        summary: [{ type: "summary_text", text: "Look it up." }],
        encrypted_content: "c2ln",
      },
      { type: "function_call", id: "fc_1", call_id: CALL.id, name: CALL.name, arguments: JSON_ARGUMENTS },
    ]),
  },
  anthropic: {
    promptOf: (json) => json.messages.at(-1).content.at(-1).text,
    endings: { limit: "max_tokens", filtered: "refusal" },
    answer: (text, ending = "end_turn") => anthropic([{ type: "text", text }], ending),
    toolTurn: anthropic(
      [
        { type: "thinking", thinking: "Look it up.", signature: "c2ln" },
        { type: "redacted_thinking", data: "aGlkZGVu" },
        { type: "tool_use", id: CALL.id, name: CALL.name, input: CALL.arguments },
      ],
      "tool_use",
    ),
  },
  gemini: {
    promptOf: (json) => json.contents.at(-1).parts[0].text,
    endings: { limit: "MAX_TOKENS", filtered: "SAFETY" },
    answer: (text, ending = "STOP") => gemini([{ text }], ending),
    toolTurn: gemini(
      [
        { text: "Look it up.", thought: true },
        { functionCall: { id: CALL.id, name: CALL.name, args: CALL.arguments }, thoughtSignature: "c2ln" },
      ],
      "STOP",
    ),
  },
  bedrock: {
    settings: { region: "eu-west-1" },
    promptOf: (json) => json.messages.at(-1).content[0].text,
    endings: { limit: "max_tokens", filtered: "guardrail_intervened" },
    answer: (text, ending = "end_turn") => bedrock([{ text }], ending),
    toolTurn: bedrock(
      [
        { reasoningContent: { reasoningText: { text: "Look it up.", signature: "c2ln" } } },
        { toolUse: { toolUseId: CALL.id, name: CALL.name, input: CALL.arguments } },
      ],
      "tool_use",
    ),
  },
};

export function modelConfig(type, url, settings = {}) {
  return { type, url, model: "shop-bot", ...FORMATS[type].settings, ...settings };
}

/** One chunk of a streamed Chat completion. */
export function chunk(delta, finish_reason = null) {
  return { id: "c1", object: "chat.completion.chunk", choices: [{ index: 0, delta, finish_reason }] };
}
