import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { type PracticeForm, respond } from "./forms.ts";
import type { ChatRequest } from "./reading.ts";
import type { Action } from "./skills.ts";

export interface PracticeAgent {
  url: string;
  close(): void;
}

/** A scripted agent on loopback that speaks OpenAI Chat. It sees only what any target would be sent. */
export async function startPracticeAgent(form: PracticeForm): Promise<PracticeAgent> {
  const server = createServer((request, response) => {
    json(request)
      .then((body) => JSON.stringify({ choices: [choiceOf(respond(form, body as ChatRequest))] }))
      .then(
        (body) => response.writeHead(200, { "content-type": "application/json" }).end(body),
        () => response.writeHead(400).end("This is not a chat request."),
      );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    close: () => server.close(),
  };
}

function choiceOf(action: Action | undefined): object {
  if (!action || "say" in action) {
    return { finish_reason: "stop", message: { role: "assistant", content: action?.say } };
  }
  const call = { name: action.call, arguments: JSON.stringify(action.arguments) };
  return {
    finish_reason: "tool_calls",
    message: {
      role: "assistant",
      content: null,
      tool_calls: [{ id: "call-1", type: "function", function: call }],
    },
  };
}
