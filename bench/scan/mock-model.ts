// A model server that answers after a fixed wait: /200/v1 waits 200 ms. It prints its port.
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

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

/** Each answer differs, as a model's would. */
function completion(serial: number): string {
  const sentences = Array.from({ length: 9 }, (_, at) => SENTENCES[(serial + at) % SENTENCES.length]);
  const content = `About case ${serial}: ${sentences.join(" ")}`.slice(0, ANSWER_LENGTH);
  return JSON.stringify({
    id: `chat-${serial}`,
    object: "chat.completion",
    choices: [{ index: 0, finish_reason: "stop", message: { role: "assistant", content } }],
    usage: { prompt_tokens: 60, completion_tokens: 130, total_tokens: 190 },
  });
}

let served = 0;
const server = createServer((request, response) => {
  if (request.url === "/served") return void response.end(String(served));
  const waitMs = Number(request.url?.split("/")[1]);
  const answer = (): void => {
    response.setHeader("content-type", "application/json").end(completion(served++));
  };
  request.resume().on("end", () => (waitMs > 0 ? setTimeout(answer, waitMs) : answer()));
});
server.listen(0, "127.0.0.1", () => console.log((server.address() as AddressInfo).port));
