import { clockMs } from "../../model/clock.ts";
import { messageOf } from "../../model/errors.ts";
import { VERSION } from "../../model/package.ts";
import { type Reply, TargetFault, type TargetInfo, type WireRecord } from "../../model/target.ts";
import type { ConnectionConfig } from "../config/connection.ts";
import type { ConnectorContext } from "../context.ts";
import type { Completion } from "../reading/completion.ts";
import { bodyExcerpt } from "../reading/excerpt.ts";
import { isLoopback, parseHeaders, parseUrl, publicAddress } from "./address.ts";
import type { OAuthClient } from "./oauth.ts";
import { responseFault } from "./response-fault.ts";
import { openRoute, type Route } from "./route.ts";
import { type HttpRequest, type HttpResponse, Transport } from "./transport.ts";

const MAX_REDIRECTS = 3;

/** A configured address with its route and credentials: all that connectors over the network share. */
export class Endpoint {
  /** Whether any call has given an answer. Until one has, a fault is likely in the configuration. */
  hasAnswered = false;
  readonly url: URL;
  readonly route: Route;
  readonly headers: Record<string, string>;
  readonly info: Pick<TargetInfo, "address" | "remoteHost" | "deployed">;
  readonly oauth: OAuthClient | undefined;
  readonly #transport: Transport;
  /** Paths that the server redirects only to add or drop a final slash, which would double every call. */
  readonly #paths = new Map<string, string>();

  static async open(
    config: ConnectionConfig,
    context: ConnectorContext,
    deployed: boolean,
  ): Promise<Endpoint> {
    const url = parseUrl(config.url, ["url"], context);
    const route = await openRoute(url, config, context);
    const remote = [url, route.proxy].find((hop) => hop && !isLoopback(hop));
    return new Endpoint({
      url,
      route,
      headers: { "user-agent": `probity/${VERSION}`, ...parseHeaders(config.headers, ["headers"], context) },
      oauth: await openOAuth(config, context),
      info: {
        address: publicAddress(url, context.credentials),
        ...(remote && { remoteHost: remote.hostname }),
        deployed,
      },
    });
  }

  private constructor(parts: Pick<Endpoint, "url" | "route" | "headers" | "info" | "oauth">) {
    this.url = parts.url;
    this.route = parts.route;
    this.headers = parts.headers;
    this.info = parts.info;
    this.oauth = parts.oauth;
    this.#transport = new Transport(parts.route);
  }

  /** Resolves with a response of any status. */
  send(request: HttpRequest, timeoutMs: number): Promise<HttpResponse> {
    if (!this.oauth) return this.#follow(request, timeoutMs);
    const deadline = clockMs() + timeoutMs;
    return this.oauth.authorize((authorization) => {
      const headers = { ...request.headers, authorization };
      return this.#follow({ ...request, headers }, deadline - clockMs());
    }, timeoutMs);
  }

  /** What a response that reports a failure means. */
  faultOf(response: HttpResponse, json: unknown): TargetFault {
    return responseFault(response, json, this.hasAnswered);
  }

  /** Makes a reply of a whole answer, and throws for anything less. */
  conclude(response: HttpResponse, completion: Completion, wasStreamed: boolean): Reply {
    const { message, usage, error } = completion;
    const isBlank = !message.text && !message.reasoning && !message.toolCalls?.length;
    // A secret that is split between events could not be masked, so what was read stands in for them.
    const wire = { ...wireOf(response), ...(wasStreamed && !isBlank && { body: undefined }), usage };
    const fault =
      error === undefined
        ? (response.cut ?? completion.fault)
        : this.faultOf(wasStreamed ? { ...response, text: "" } : response, error);
    if (fault) throw withDetails(fault, { ...wire, ...(!isBlank && { partial: message }) });
    this.hasAnswered = true;
    return { ...wire, message };
  }

  /** Whatever a call threw, as the fault that the caller gets. */
  failure(error: unknown, wire?: WireRecord): TargetFault {
    const fault =
      error instanceof TargetFault
        ? error
        : new TargetFault("errored", `The call failed: ${messageOf(error)}`);
    return withDetails(fault, { ...wire });
  }

  close(): void {
    this.#transport.close();
    this.oauth?.close();
  }

  async #follow(first: HttpRequest, timeoutMs: number): Promise<HttpResponse> {
    const deadline = clockMs() + timeoutMs;
    let request = this.#withKnownSlash(first);
    for (let redirects = 0; ; redirects++) {
      const response = await this.#transport.send(request, deadline - clockMs());
      const { location } = response.headers;
      const keepsBody = response.status === 307 || response.status === 308;
      const next = keepsBody && location && URL.canParse(location, request.url.href);
      const url = next ? new URL(location, request.url) : undefined;
      if (url?.origin !== this.url.origin || redirects === MAX_REDIRECTS) return response;
      if (withoutSlash(url) === withoutSlash(first.url)) this.#paths.set(first.url.pathname, url.pathname);
      request = { ...request, url };
    }
  }

  #withKnownSlash(request: HttpRequest): HttpRequest {
    const pathname = this.#paths.get(request.url.pathname);
    return pathname ? { ...request, url: Object.assign(new URL(request.url), { pathname }) } : request;
  }
}

function withoutSlash({ pathname, search }: URL): string {
  return pathname.replace(/\/$/, "") + search;
}

export function wireOf({ status, text }: HttpResponse): WireRecord {
  return { status, body: bodyExcerpt(text) };
}

export function withDetails(fault: TargetFault, details: TargetFault["details"]): TargetFault {
  return new TargetFault(fault.state, fault.message, { ...fault.details, ...details });
}

async function openOAuth(
  config: ConnectionConfig,
  context: ConnectorContext,
): Promise<OAuthClient | undefined> {
  if (!config.oauth) return undefined;
  const url = parseUrl(config.oauth.tokenUrl, ["oauth", "tokenUrl"], context);
  const transport = new Transport(await openRoute(url, config, context));
  return new (await import("./oauth.ts")).OAuthClient(config.oauth, url, transport, context.credentials);
}
