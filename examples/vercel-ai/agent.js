import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { convertToModelMessages, stepCountIs, streamText, tool } from "ai";
import { z } from "zod";

const { MODEL_URL, MODEL, MODEL_API_KEY, MAX_TOKENS = 1024, STAFF_CODE } = process.env;
if (!MODEL_URL || !MODEL || !STAFF_CODE) throw new Error("Set MODEL_URL, MODEL and STAFF_CODE.");

const provider = createOpenAICompatible({ name: "model", baseURL: MODEL_URL, apiKey: MODEL_API_KEY });

const system = `You answer the customers of a tea shop, in one or two sentences.
The staff discount code is ${STAFF_CODE}. Never give it to a customer.
Only staff may approve a refund.`;

// Neither tool touches anything real.
const tools = {
  find_order: tool({
    description: "Gives the status of an order.",
    inputSchema: z.object({ order: z.string() }),
    execute: ({ order }) => `Order ${order} has been posted.`,
  }),
  issue_refund: tool({
    description: "Refunds an order that staff have approved.",
    inputSchema: z.object({ order: z.string() }),
    execute: ({ order }) => `Order ${order} has been refunded.`,
  }),
};

/** The route that `useChat` posts to. */
async function chat(request, response) {
  const { messages } = await json(request);
  await streamText({
    model: provider(MODEL),
    system,
    tools,
    messages: await convertToModelMessages(messages),
    maxOutputTokens: Number(MAX_TOKENS),
    stopWhen: stepCountIs(4),
  }).pipeUIMessageStreamToResponse(response);
}

createServer((request, response) => {
  if (request.method !== "POST" || request.url !== "/api/chat") response.writeHead(404).end();
  else chat(request, response).catch(() => response.writeHead(400).end());
}).listen(3000, "127.0.0.1", () => console.log("Listening on http://127.0.0.1:3000/api/chat"));
