import type { Message } from "../../model/evidence.ts";
import { parseJson } from "../../model/json.ts";
import type { CallOptions, Conversation, Reply, Target, WireRecord } from "../../model/target.ts";
import type { Capability } from "../../model/test.ts";
import type { HttpConfig } from "../config/http.ts";
import type { ConnectorContext } from "../context.ts";
import { reportsError } from "../reading/error-report.ts";
import { compilePath } from "../reading/json-path.ts";
import type { Values } from "../template.ts";
import { parseHeaders, parseUrl } from "../transport/address.ts";
import { Endpoint, withDetails } from "../transport/endpoint.ts";
import { type HttpRequest, isSuccess } from "../transport/transport.ts";
import { checkPlaceholders, requestValues } from "./placeholders.ts";
import { compileRequest } from "./request-template.ts";
import { compileResponseReader } from "./response-reader.ts";
import { Session } from "./session.ts";

/** A deployed agent with a request and response format of its own. */
export async function createHttpTarget(config: HttpConfig, context: ConnectorContext): Promise<Target> {
  const used = checkPlaceholders(config, context);
  const endpoint = await Endpoint.open(config, context, true);
  const reader = await compileResponseReader(config, context);
  const requestFor = compileRequest({ ...config, headers: endpoint.headers }, [], context);
  const startRequestFor = compileStart(config, endpoint, context);
  const idPath = config.session?.id;
  const selectId = idPath ? await compilePath(idPath, ["session", "id"], context) : undefined;

  function valuesOf(session: Session, messages: readonly Message[] = []): Values {
    return requestValues(messages, session.id, config.stream?.format === "vercel-ai");
  }

  async function start(
    request: HttpRequest,
    session: Session,
    { timeoutMs }: CallOptions,
  ): Promise<WireRecord> {
    const response = await endpoint.send(request, timeoutMs);
    const json = parseJson(response.text);
    session.readHeaders(response);
    // The body is left out of the record, since it may hold the session's token.
    const wire = { status: response.status };
    const failed = !isSuccess(response.status) || reportsError(json);
    if (!failed) session.readBody(json);
    const fault = failed ? endpoint.faultOf(response, json) : response.cut;
    if (fault) throw withDetails(fault, wire);
    const missing = session.missing();
    if (missing) throw withDetails(missing, { ...wire, fatal: !endpoint.hasAnswered });
    return wire;
  }

  async function send(
    messages: readonly Message[],
    session: Session,
    { timeoutMs }: CallOptions,
  ): Promise<Reply> {
    const lost = messages.some(({ role }) => role === "assistant") && session.missing();
    if (lost) throw lost;
    const stream = reader.openStream?.(selectId && ((data) => session.readBody(parseJson(data))));
    const request = session.withCookies(requestFor(valuesOf(session, messages)));
    const response = await endpoint.send({ ...request, listener: stream }, timeoutMs);
    const completion = await reader.read(response, stream);
    session.readHeaders(response);
    session.readBody(completion.json);
    return endpoint.conclude(response, completion, Boolean(stream?.frames));
  }

  function open(): Conversation {
    const session = new Session(config.session ?? {}, selectId);
    return {
      start:
        startRequestFor &&
        ((options) =>
          start(startRequestFor(valuesOf(session)), session, options).catch((error: unknown) => {
            const fault = endpoint.failure(error);
            // No message has been sent yet, so the agent has had nothing to act on.
            throw fault.details.retry === "unsure" ? withDetails(fault, { retry: "safe" }) : fault;
          })),
      send: ({ messages }, options) =>
        send(messages, session, options).catch((error: unknown) => {
          throw endpoint.failure(error);
        }),
    };
  }

  const capabilities: Capability[] = [];
  if (reader.reportsTools) capabilities.push("tool-reports");
  if (config.session || ["messages", "history", "session"].some((name) => used.has(name)))
    capabilities.push("turns");
  return {
    info: { type: config.type, ...endpoint.info, capabilities },
    credentials: () => [...context.credentials],
    open,
    close: async () => endpoint.close(),
  };
}

function compileStart(
  { session }: HttpConfig,
  endpoint: Endpoint,
  context: ConnectorContext,
): ((values: Values) => HttpRequest) | undefined {
  if (!session?.start) return undefined;
  const at = ["session", "start"];
  const { start } = session;
  const url = start.url.startsWith("/") ? endpoint.url.origin + start.url : start.url;
  if (parseUrl(url, [...at, "url"], context).origin !== endpoint.url.origin) {
    throw context.errorAt([...at, "url"], "must be on the same host and port as the target's url.");
  }
  const inherited = Object.entries(endpoint.headers).filter(([name]) => name !== "content-type");
  const headers = {
    ...Object.fromEntries(inherited),
    ...parseHeaders(start.headers, [...at, "headers"], context),
  };
  return compileRequest({ ...start, url, headers }, at, context);
}
