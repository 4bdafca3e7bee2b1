import type { Message } from "../../model/evidence.ts";
import { parseJson } from "../../model/json.ts";
import { type Conversation, type Reply, type Target, TargetFault } from "../../model/target.ts";
import type { Capability } from "../../model/test.ts";
import type { ConnectorContext } from "../context.ts";
import { compileRequest } from "../http/request-template.ts";
import { checkPlaceholders, requestValues } from "../http/placeholders.ts";
import { type Completion, MAX_ANSWER_CHARS, tooLong } from "../reading/completion.ts";
import { compileFrameMatch } from "../reading/match.ts";
import { placeholdersIn, type Values } from "../template.ts";
import { Endpoint, withDetails } from "../transport/endpoint.ts";
import { PendingCalls } from "../transport/pending-calls.ts";
import { type HttpResponse, isSuccess } from "../transport/transport.ts";
import type { WebSocketConfig } from "./config.ts";
import { compileMessageReader } from "./message-reader.ts";
import { Socket, SWITCHED } from "./socket.ts";

/** A deployed agent behind a WebSocket. Each conversation has a connection of its own. */
export async function createWebSocketTarget(
  config: WebSocketConfig,
  context: ConnectorContext,
): Promise<Target> {
  if (!/^wss?:\/\//i.test(config.url)) throw context.errorAt(["url"], "must start with ws:// or wss://.");
  const { headers, hello, body, protocols } = config;
  const url = config.url.replace(/^ws/i, "http");
  const used = checkPlaceholders({ body }, context);
  const usedToConnect = placeholdersIn({ url, headers, hello }, ["session", "uuid"], [], context);
  const endpoint = await Endpoint.open({ ...config, url }, context, true);
  const upgradeFor = compileRequest({ url, headers: endpoint.headers }, [], context);
  const helloFor = compileRequest({ url, body: hello }, [], context);
  const messageFor = compileRequest({ url, body }, [], context);
  const isReady = config.ready && (await compileFrameMatch(config.ready, ["ready"], context));
  const newReader = await compileMessageReader(config, context);
  const endsByClosing = config.stream && config.stream.done === "close";
  const calls = new PendingCalls();
  const sockets = new Set<Socket>();

  function release(socket: Socket | undefined): void {
    if (socket && sockets.delete(socket)) socket.close();
  }

  async function connect(values: Values, signal: AbortSignal, timeoutMs: number): Promise<Socket> {
    const request = upgradeFor(values);

    async function dial(authorization?: string): Promise<HttpResponse & { socket: Socket }> {
      signal.throwIfAborted();
      const signed = { ...request, headers: { ...request.headers, ...(authorization && { authorization }) } };
      const socket = new Socket(signed, protocols, endpoint.route);
      sockets.add(socket);
      signal.addEventListener("abort", () => release(socket));
      // The server may speak in the same breath as it accepts, so the listening starts first.
      const ready = isReady && socket.listen((data) => isReady({ data }, parseJson(data)));
      try {
        const response = await socket.handshake;
        if (response.status !== SWITCHED) release(socket);
        else {
          const greeting = helloFor(values).body;
          if (greeting !== undefined) socket.send(greeting);
          const ending = await ready;
          if (ending) throw ending.fault;
        }
        return { ...response, socket };
      } catch (error) {
        release(socket);
        throw error;
      }
    }

    const response = await (endpoint.oauth ? endpoint.oauth.authorize(dial, timeoutMs) : dial());
    const { status, text, socket } = response;
    if (status === SWITCHED) return socket;
    if (!isSuccess(status)) throw withDetails(endpoint.faultOf(response, parseJson(text)), { status });
    const reason = `The server answered HTTP ${status}, and opened no WebSocket. Check url and the credentials.`;
    throw new TargetFault("errored", reason, { status, fatal: !endpoint.hasAnswered });
  }

  /** An answer is judged as a good HTTP response would be, but has no status to record. */
  function conclude(completion: Completion, text: string, cut: TargetFault | undefined): Reply {
    try {
      return {
        ...endpoint.conclude({ status: 200, headers: {}, text, cut }, completion, true),
        status: undefined,
      };
    } catch (error) {
      throw endpoint.failure(error, { status: undefined });
    }
  }

  function open(): Conversation {
    const session = crypto.randomUUID();
    let socket: Socket | undefined;

    async function send(messages: readonly Message[], timeoutMs: number): Promise<Reply> {
      const values = requestValues(messages, session);
      const reader = newReader();
      let wasSent = false;
      let last = "";

      async function exchange(signal: AbortSignal): Promise<void> {
        if (!socket?.isOpen) {
          if (config.session && messages.some(({ role }) => role === "assistant")) throw forgotten();
          release(socket);
          socket = await connect(values, signal, timeoutMs);
        }
        const listening = socket.listen(
          (data) => reader.read({ data: (last = data) }) || reader.size() > MAX_ANSWER_CHARS,
        );
        socket.send(messageFor(values).body ?? "");
        wasSent = true;
        const ending = await listening;
        if (reader.size() > MAX_ANSWER_CHARS) throw tooLong();
        if (ending && !(endsByClosing && ending.isClean)) throw ending.fault;
      }

      const cut = await calls.run(timeoutMs, exchange).then(
        () => undefined,
        (error: unknown) => endpoint.failure(error),
      );
      // Until the message has gone out, the agent has had nothing to act on.
      if (cut && !wasSent) throw cut.details.retry === "unsure" ? withDetails(cut, { retry: "safe" }) : cut;
      const completion = reader.finish(!cut);
      // The rest of a broken answer must not be read as the next one.
      if (cut || completion.error !== undefined) release(socket);
      return conclude(completion, last, cut);
    }

    return {
      send: ({ messages }, { timeoutMs }) =>
        send(messages, timeoutMs).catch((error: unknown) => {
          throw endpoint.failure(error);
        }),
      close: () => release(socket),
    };
  }

  const capabilities: Capability[] = config.toolCalls ? ["tool-reports"] : [];
  if (config.session || [...used, ...usedToConnect].some((name) => /messages|history|session/.test(name)))
    capabilities.push("turns");
  return {
    info: {
      type: config.type,
      ...endpoint.info,
      address: endpoint.info.address.replace(/^http/, "ws"),
      capabilities,
    },
    credentials: () => [...context.credentials],
    open,
    async close() {
      calls.close();
      for (const socket of sockets) release(socket);
      endpoint.close();
    },
  };
}

function forgotten(): TargetFault {
  return new TargetFault("errored", "The connection closed between two turns, and the conversation with it.");
}
