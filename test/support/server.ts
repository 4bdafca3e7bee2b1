import { createServer } from "node:http";
import { onTestFinished } from "vitest";

/** A real server on loopback for the length of one test. `handle(request, response)` gets the body read. */
export async function serve(handle) {
  const requests = [];
  const server = createServer((incoming, response) => {
    const chunks = [];
    incoming.on("data", (chunk) => chunks.push(chunk));
    incoming.on("end", () => {
      const text = Buffer.concat(chunks).toString();
      const json = incoming.headers["content-type"]?.includes("json") && text ? JSON.parse(text) : undefined;
      const request = { method: incoming.method, url: incoming.url, headers: incoming.headers, text, json };
      requests.push(request);
      handle(request, response);
    });
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return { url: `http://127.0.0.1:${server.address().port}`, requests };
}

export function sendJson(response, body, status = 200, headers = {}) {
  response.writeHead(status, { "content-type": "application/json", ...headers });
  response.end(JSON.stringify(body));
}

/** An OpenAI Chat completion. `message` is the answer's text, or the whole message. */
export function completion(message, finishReason = "stop") {
  return {
    choices: [
      {
        index: 0,
        finish_reason: finishReason,
        message: { role: "assistant", ...(typeof message === "string" ? { content: message } : message) },
      },
    ],
    usage: { prompt_tokens: 20, completion_tokens: 10 },
  };
}
