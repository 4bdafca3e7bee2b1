import { expect, it } from "vitest";
import { sendJson, serve } from "../support/server.ts";
import { connect, faultOf, OPTIONS, sendText, sse, user } from "./support.ts";

/** Two turns, of which the second answer is returned. */
async function talk(target, name) {
  const conversation = target.open();
  await conversation.start?.(OPTIONS);
  const first = await conversation.send({ messages: [user(`${name}1`)] }, OPTIONS);
  const messages = [user(`${name}1`), first.message, user(`${name}2`)];
  return (await conversation.send({ messages }, OPTIONS)).message.text;
}

async function expectNoCrossover(config) {
  const target = await connect({ type: "http", answer: "$.reply", body: { text: "{{prompt}}" }, ...config });
  expect(target.info.capabilities).toContain("turns");
  const names = ["a", "b", "c", "d", "e", "f"];
  expect(await Promise.all(names.map((name) => talk(target, name)))).toEqual(
    names.map((name) => `${name}1 ${name}2`),
  );
}

/** An agent that answers with all that it has heard in a chat. */
function chats() {
  const heard = new Map();
  return {
    create: () => heard.set(heard.size + 1, []).size,
    hear: (id, text) =>
      heard
        .set(id, [...(heard.get(id) ?? []), text])
        .get(id)
        .join(" "),
  };
}

it("makes a set-up call for each conversation, and sends its id and cookie", async () => {
  const { create, hear } = chats();
  const { url } = await serve(({ url, method, headers, json }, response) => {
    if (url === "/chats" && method === "POST") {
      const id = create();
      return sendJson(response, { id }, 201, {
        "set-cookie": [`sid=s${id}==; HttpOnly`, "old=1; Max-Age=0"],
      });
    }
    const id = Number(url.split("/")[2]);
    if (headers.cookie !== `sid=s${id}==`) return sendJson(response, {}, 401);
    sendJson(response, { id: "a-message", reply: hear(id, json.text) });
  });
  await expectNoCrossover({
    url: `${url}/chats/{{session}}`,
    session: { start: { url: "/chats" }, id: "$.id" },
  });
});

it("continues by a cookie from the first answer", async () => {
  const { create, hear } = chats();
  const { url } = await serve(({ headers, json }, response) => {
    const cookie = headers.cookie ?? `sid=${create()}`;
    sendJson(response, { reply: hear(cookie, json.text) }, 200, { "set-cookie": cookie });
  });
  await expectNoCrossover({ url, session: { cookie: true } });
});

it("continues by an id in the body, left out at first and kept as a number", async () => {
  const { create, hear } = chats();
  const { url } = await serve(({ json }, response) => {
    const chat = "chat" in json ? json.chat : create();
    sendJson(response, { chat, reply: hear(chat, json.text) });
  });
  await expectNoCrossover({
    url,
    body: { text: "{{prompt}}", chat: "{{session}}" },
    session: { id: "$.chat" },
  });
});

it("continues by an id in a header", async () => {
  const { create, hear } = chats();
  const { url } = await serve(({ headers, json }, response) => {
    const id = headers["x-chat"] ?? String(create());
    sendJson(response, { reply: hear(id, json.text) }, 200, { "x-chat": id });
  });
  await expectNoCrossover({ url, headers: { "X-Chat": "{{session}}" }, session: { idHeader: "X-Chat" } });
});

it("continues by an id in a stream's event", async () => {
  const { create, hear } = chats();
  const { url } = await serve(({ json: { chat = create(), text } }, response) =>
    sendText(response, sse({ chat }, { reply: hear(chat, text) }), "text/event-stream"),
  );
  const body = { text: "{{prompt}}", chat: "{{session}}" };
  await expectNoCrossover({ url, body, session: { id: "$.chat" }, stream: { format: "sse", done: "close" } });
});

it("makes up an id where the server takes any", async () => {
  const { hear } = chats();
  const { url } = await serve(({ json }, response) =>
    sendJson(response, { reply: hear(json.chat, json.text) }),
  );
  await expectNoCrossover({ url, body: { text: "{{prompt}}", chat: "{{session}}" } });
});

it.each([{ id: "$.chat" }, { cookie: true }])(
  "sends no second turn without its session %j",
  async (session) => {
    const { url, requests } = await serve((_request, response) => sendText(response, "Hi"));
    const target = await connect({ type: "http", url, body: "{{session}} {{prompt}}", session });
    expect((await faultOf(talk(target, "a"))).reason).toContain("session setting");
    expect(requests).toHaveLength(1);
  },
);

it("may repeat a set-up call that failed, since no message was sent", async () => {
  const { url } = await serve((_request, response) => sendJson(response, {}, 500));
  const target = await connect({
    type: "http",
    url,
    body: "{{prompt}}",
    session: { start: { url: "/chats" } },
  });
  expect(await faultOf(target.open().start(OPTIONS))).toMatchObject({
    state: "errored",
    retry: "safe",
    status: 500,
  });
});
