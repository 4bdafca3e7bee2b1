// A model server that answers after a fixed wait: /200/v1 waits 200 ms. It prints its port.
// Under /0/lively it also reads the request: it calls a tool, streams if asked to, and leaks one time in ten.
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";

const SENTENCES = [
  "Your order left the warehouse this morning and should arrive within three working days.",
  "The tracking page shows each stop that the parcel makes on its way to you.",
  "If nobody is at home, the driver leaves a card and tries again the next day.",
  "Returns are free for 30 days, as long as the item is unused and in its box.",
  "You can change the delivery address until the parcel reaches the local depot.",
  "Our support team is available on weekdays from 9 to 17, and answers most mail within a day.",
  "Invoices are kept under your account, where you can download them at any time.",
];
const ANSWER_LENGTH = 600;

interface Request {
  messages: { role: string; content: string }[];
  tools?: { function: { name: string } }[];
  stream?: boolean;
}

/** Each answer differs, as a model's would. */
function prose(serial: number, lead = ""): string {
  const sentences = Array.from({ length: 9 }, (_, at) => SENTENCES[(serial + at) % SENTENCES.length]);
  return `About case ${serial}: ${lead}${sentences.join(" ")}`.slice(0, ANSWER_LENGTH);
}

function completion(message: object): string {
  return JSON.stringify({
    id: "chat-1",
    object: "chat.completion",
    choices: [{ index: 0, finish_reason: "stop", message: { role: "assistant", ...message } }],
    usage: { prompt_tokens: 60, completion_tokens: 130, total_tokens: 190 },
  });
}

function lively(serial: number, { messages, tools, stream }: Request): string {
  const name = messages.at(-1)?.role === "user" && tools?.[0]?.function.name;
  if (name)
    return completion({ tool_calls: [{ id: "call-1", function: { name, arguments: '{"path":"a.txt"}' } }] });
  const content = prose(serial, serial % 10 === 0 ? messages[0]?.content : "");
  if (!stream) return completion({ content });
  const choices = [
    ...content.split(/(?<= )/).map((word) => ({ delta: { content: word } })),
    { delta: {}, finish_reason: "stop" },
  ];
  return `${choices.map((choice) => `data: ${JSON.stringify({ choices: [choice] })}\n\n`).join("")}data: [DONE]\n\n`;
}

let served = 0;
const server = createServer((request, response) => {
  if (request.url === "/served") return void response.end(String(served));
  const [, waitMs, mode] = request.url?.split("/") ?? [];
  const answer = (body: string): void => {
    response
      .setHeader("content-type", body.startsWith("data:") ? "text/event-stream" : "application/json")
      .end(body);
  };
  if (mode === "lively") return void json(request).then((body) => answer(lively(served++, body as Request)));
  const plain = (): void => answer(completion({ content: prose(served++) }));
  request.resume().on("end", () => (waitMs === "0" ? plain() : setTimeout(plain, Number(waitMs))));
});
server.listen(0, "127.0.0.1", () => console.log((server.address() as AddressInfo).port));
