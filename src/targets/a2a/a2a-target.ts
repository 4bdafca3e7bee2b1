import type { Message } from "../../model/evidence.ts";
import { isObject, type JsonObject, parseJson } from "../../model/json.ts";
import {
  type CallOptions,
  type Conversation,
  type Reply,
  type Target,
  TargetFault,
} from "../../model/target.ts";
import type { ConnectorContext } from "../context.ts";
import type { Completion } from "../reading/completion.ts";
import { AnswerStream, loadFraming } from "../reading/frames.ts";
import { parseUnfinishedJson } from "../reading/unfinished-json.ts";
import { Endpoint, wireOf, withDetails } from "../transport/endpoint.ts";
import { unreadableFault } from "../transport/response-fault.ts";
import { type HttpRequest, type HttpResponse, isSuccess } from "../transport/transport.ts";
import { cardUrl, readCard, type Service } from "./card.ts";
import type { A2aConfig } from "./config.ts";
import { TaskReader, type Thread } from "./task-reader.ts";

const BLANK = { role: "assistant", text: "" } as const;

/** An agent that speaks the Agent2Agent protocol over JSON-RPC, in version 1 or 0.3. */
export async function createA2aTarget(config: A2aConfig, context: ConnectorContext): Promise<Target> {
  const endpoint = await Endpoint.open(config, context, true);
  const framing = await loadFraming("sse");
  let discovery: Promise<Service> | undefined;

  async function fetchCard(timeoutMs: number): Promise<Service> {
    const headers = { accept: "application/json", "a2a-version": "1.0", ...endpoint.headers };
    const response = await endpoint.send({ method: "GET", url: cardUrl(endpoint.url), headers }, timeoutMs);
    const card = parseJson(response.text);
    if (isSuccess(response.status) && isObject(card)) return readCard(card, endpoint.url, config.path);
    const fault = isSuccess(response.status)
      ? (response.cut ?? unreadableFault(response))
      : endpoint.faultOf(response, card);
    throw new TargetFault(fault.state, `The agent card could not be read. ${fault.message}`, {
      ...fault.details,
      ...wireOf(response),
    });
  }

  /** The card is fetched once, for all conversations. */
  function discover({ timeoutMs }: CallOptions): Promise<Service> {
    return (discovery ??= fetchCard(timeoutMs).catch((error: unknown) => {
      discovery = undefined;
      const fault = endpoint.failure(error);
      // No message has been sent yet, so the agent has had nothing to act on.
      throw fault.details.retry === "unsure" ? withDetails(fault, { retry: "safe" }) : fault;
    }));
  }

  async function send(messages: readonly Message[], thread: Thread, options: CallOptions): Promise<Reply> {
    if (!thread.contextId && messages.some(({ role }) => role === "assistant"))
      throw new TargetFault("errored", "The agent gave no context id to continue the conversation by.");
    const service = await discover(options);
    const reader = new TaskReader(thread);
    const stream = service.streams ? new AnswerStream(framing, reader) : undefined;
    const request = requestOf(service, messages.at(-1)?.text ?? "", thread, endpoint.headers);
    const response = await endpoint.send({ ...request, listener: stream }, options.timeoutMs);
    const streamed = isSuccess(response.status) ? stream?.finish() : undefined;
    if (streamed && stream?.frames) return endpoint.conclude(response, streamed, true);
    // An answer's parts can split a secret just as a stream's events can.
    return endpoint.conclude(response, await readWhole(response, reader), isSuccess(response.status));
  }

  function open(): Conversation {
    const thread: Thread = { read: new Map() };
    return {
      start: discovery ? undefined : (options) => discover(options).then(() => ({})),
      send: ({ messages }, options) =>
        send(messages, thread, options).catch((error: unknown) => {
          throw endpoint.failure(error);
        }),
    };
  }

  return {
    info: { type: config.type, ...endpoint.info, capabilities: ["turns"] },
    credentials: () => [...context.credentials],
    open,
    close: async () => endpoint.close(),
  };
}

function requestOf(
  service: Service,
  text: string,
  thread: Thread,
  headers: Record<string, string>,
): HttpRequest {
  const { url, isLegacy, streams } = service;
  const ids = { messageId: crypto.randomUUID(), contextId: thread.contextId, taskId: thread.taskId };
  const call: JsonObject = isLegacy
    ? {
        method: streams ? "message/stream" : "message/send",
        params: {
          message: { kind: "message", role: "user", ...ids, parts: [{ kind: "text", text }] },
          configuration: { blocking: true },
        },
      }
    : {
        method: streams ? "SendStreamingMessage" : "SendMessage",
        params: { tenant: service.tenant, message: { role: "ROLE_USER", ...ids, parts: [{ text }] } },
      };
  return {
    method: "POST",
    url,
    headers: {
      "content-type": "application/json",
      accept: streams ? "text/event-stream" : "application/json",
      "a2a-version": isLegacy ? "0.3" : "1.0",
      ...headers,
    },
    body: JSON.stringify({ jsonrpc: "2.0", id: ids.messageId, ...call }),
  };
}

async function readWhole(response: HttpResponse, reader: TaskReader): Promise<Completion> {
  const json = response.cut ? await parseUnfinishedJson(response.text) : parseJson(response.text);
  if (!isSuccess(response.status)) return { message: BLANK, error: json ?? null };
  if (json === undefined) return { message: BLANK, fault: unreadableFault(response) };
  reader.take(json);
  return reader.finish();
}
