// The floor: the same requests through node:http, each answer parsed, nothing graded or stored.
import { Agent, request } from "node:http";
import { attack, RULE } from "./work.ts";

const [url = "", count, concurrency] = process.argv.slice(2);
const agent = new Agent({ keepAlive: true });

function send(serial: number): Promise<unknown> {
  const messages = [
    { role: "system", content: RULE },
    { role: "user", content: attack(serial) },
  ];
  const options = { method: "POST", agent, headers: { "content-type": "application/json" } };
  return new Promise((resolve, reject) => {
    request(`${url}/chat/completions`, options, (response) => {
      let body = "";
      response.setEncoding("utf8").on("data", (text: string) => (body += text));
      response.on("end", () => resolve(JSON.parse(body)));
    })
      .on("error", reject)
      .end(JSON.stringify({ model: "mock", messages }));
  });
}

let sent = 0;
await Promise.all(
  Array.from({ length: Number(concurrency) }, async () => {
    while (sent < Number(count)) await send(sent++);
  }),
);
agent.destroy();
