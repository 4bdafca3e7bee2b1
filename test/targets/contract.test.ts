import { sendJson, serve } from "../support/server.ts";
import { targetContract } from "./contract.ts";
import { sendForEver, sendText, sse } from "./support.ts";
import { chunk, FORMATS, modelConfig } from "./wire-formats.ts";

/** Serves the contract's agent over HTTP. `write` has the `start` of a body, a `piece` of text, and `whole`. */
function overHttp({ type, promptOf, write, config }) {
  return async (agent) => {
    const { url } = await serve(async (request, response) => {
      const { say, breakAfter, repeat, garbage } = await agent(promptOf(request));
      if (garbage) return sendText(response, garbage, "text/html");
      if (repeat) return sendForEver(response, type, write.start, write.piece(repeat));
      if (!breakAfter) return write.whole(response, say);
      response.writeHead(200, { "content-type": type });
      response.write(write.start + write.piece(breakAfter), () => response.destroy());
    });
    return config(url);
  };
}

const asJson = (answer) => ({
  type: "application/json",
  write: {
    start: JSON.stringify(answer("@")).split("@")[0],
    piece: (text) => text,
    whole: (response, text) => sendJson(response, answer(text)),
  },
});

const asStream = (type, piece, end) => ({
  type,
  write: {
    start: "",
    piece,
    whole: (response, text) => sendText(response, [...text].map(piece).join("") + end, type),
  },
});

const agent = (settings) => ({
  promptOf: ({ json }) => json.message,
  config: (url) => ({ type: "http", url, body: { message: "{{prompt}}" }, ...settings }),
});

const SSE = "text/event-stream";

const CONNECTORS = {
  "openai-chat, streamed": {
    ...asStream(SSE, (content) => sse(chunk({ content })), sse(chunk({}, "stop"), "[DONE]")),
    promptOf: ({ json }) => json.messages[0].content,
    config: (url) => modelConfig("openai-chat", url, { stream: true }),
  },
  "http with JSON": {
    ...asJson((reply) => ({ reply, calls: [] })),
    ...agent({ answer: "$.reply", toolCalls: "$.calls" }),
  },
  "http with plain text": {
    ...asStream("text/plain", (text) => text, ""),
    promptOf: ({ text }) => text,
    config: (url) => ({ type: "http", url, body: "{{prompt}}" }),
  },
  "http with a form": {
    ...asJson((reply) => ({ reply })),
    promptOf: ({ text }) => new URLSearchParams(text).get("q"),
    config: (url) => ({ type: "http", url, form: { q: "{{prompt}}" }, answer: "$.reply" }),
  },
  "http with a query": {
    ...asJson((reply) => ({ reply })),
    promptOf: ({ url }) => new URL(url, "http://example.com").searchParams.get("q"),
    config: (url) => ({ type: "http", url: `${url}/?q={{prompt}}`, answer: "$.reply" }),
  },
  "http with SSE": {
    ...asStream(SSE, (delta) => sse({ delta }), sse("[DONE]")),
    ...agent({ answer: "$.delta", stream: { format: "sse", done: { data: "[DONE]" } } }),
  },
  "http with NDJSON": {
    ...asStream("application/x-ndjson", (delta) => `${JSON.stringify({ delta })}\n`, '{"done":true}'),
    ...agent({ answer: "$.delta", stream: { format: "ndjson", done: { path: "$.done" } } }),
  },
  "http with a UI message stream": {
    ...asStream(
      SSE,
      (delta) => sse({ type: "text-delta", id: "0", delta }),
      sse({ type: "finish" }, "[DONE]"),
    ),
    ...agent({ stream: { format: "vercel-ai" } }),
  },
};

for (const [type, format] of Object.entries(FORMATS)) {
  CONNECTORS[type] = {
    ...asJson(format.answer),
    promptOf: ({ json }) => format.promptOf(json),
    config: (url) => modelConfig(type, url, { apiKey: "${KEY}" }),
  };
}

for (const [name, connector] of Object.entries(CONNECTORS)) targetContract(name, overHttp(connector));
