import { clockMs } from "../../model/clock.ts";
import { asObject, asText, parseJson } from "../../model/json.ts";
import { TargetFault } from "../../model/target.ts";
import type { OAuthConfig } from "../config/connection.ts";
import { readError } from "../reading/error-report.ts";
import { quote } from "../reading/excerpt.ts";
import { escapeForUrl } from "../template.ts";
import { retryAfterMs } from "./retry-after.ts";
import { type HttpResponse, isSuccess, type Transport } from "./transport.ts";

const RENEW_AT_SHARE_OF_LIFETIME = 0.9;

interface Token {
  value: string;
  renewAt: number;
  /** The target has taken it at least once. */
  accepted: boolean;
  /** It replaces one that the target never took. */
  isSecondTry: boolean;
  calls: Set<Promise<unknown>>;
}

/** The client credentials grant. However many calls are in flight, they share one token and one renewal. */
export class OAuthClient {
  readonly #config: OAuthConfig;
  readonly #url: URL;
  readonly #transport: Transport;
  readonly #credentials: Set<string>;
  #current: Token | undefined;
  #renewal: Promise<Token> | undefined;

  constructor(config: OAuthConfig, url: URL, transport: Transport, credentials: Set<string>) {
    this.#config = config;
    this.#url = url;
    this.#transport = transport;
    this.#credentials = credentials;
  }

  /** Makes a call with a token. A 401 that a new token may cure becomes an `adjusted` fault. */
  async authorize<T extends { status: number }>(
    call: (authorization: string) => Promise<T>,
    timeoutMs: number,
  ): Promise<T> {
    const token = await this.#token(timeoutMs);
    const pending = call(`Bearer ${token.value}`).then((response) => {
      token.accepted ||= response.status !== 401;
      return response;
    });
    token.calls.add(pending);
    const response = await pending.finally(() => token.calls.delete(pending));
    if (response.status !== 401) return response;
    // A refusal comes back sooner than an answer, so the calls still out may yet show that the token was good.
    if (!token.accepted && token.isSecondTry) await Promise.allSettled(token.calls);
    if (!token.accepted && token.isSecondTry) return response;
    token.renewAt = 0;
    throw new TargetFault("errored", "HTTP 401. The OAuth token is being renewed.", {
      status: 401,
      retry: "adjusted",
    });
  }

  close(): void {
    this.#transport.close();
  }

  #token(timeoutMs: number): Token | Promise<Token> {
    if (this.#current && clockMs() < this.#current.renewAt) return this.#current;
    return (this.#renewal ??= this.#renew(timeoutMs).finally(() => (this.#renewal = undefined)));
  }

  async #renew(timeoutMs: number): Promise<Token> {
    const response = await this.#requestToken(timeoutMs);
    const json = asObject(parseJson(response.text));
    const value = asText(json.access_token);
    if (!isSuccess(response.status) || !/^[!-~]+$/.test(value)) throw tokenFault(response);
    this.#credentials.add(value);
    const lifetimeMs = Number(json.expires_in) * 1000 || Infinity;
    return (this.#current = {
      value,
      renewAt: clockMs() + lifetimeMs * RENEW_AT_SHARE_OF_LIFETIME,
      accepted: false,
      isSecondTry: this.#current?.accepted === false,
      calls: new Set(),
    });
  }

  async #requestToken(timeoutMs: number): Promise<HttpResponse> {
    const { clientId, clientSecret, scope, audience, sendSecretIn } = this.#config;
    const headers: Record<string, string> = {
      "content-type": "application/x-www-form-urlencoded",
      accept: "application/json",
    };
    if (sendSecretIn === "header") {
      const basic = btoa(`${escapeForUrl(clientId)}:${escapeForUrl(clientSecret)}`);
      this.#credentials.add(basic);
      headers.authorization = `Basic ${basic}`;
    }
    const body = new URLSearchParams({
      grant_type: "client_credentials",
      ...(sendSecretIn !== "header" && { client_id: clientId, client_secret: clientSecret }),
      ...(scope && { scope }),
      ...(audience && { audience }),
    }).toString();
    try {
      const response = await this.#transport.send(
        { method: "POST", url: this.#url, headers, body },
        timeoutMs,
      );
      if (response.cut) throw response.cut;
      return response;
    } catch (error) {
      if (!(error instanceof TargetFault) || error.state === "not_run") throw error;
      const details = error.details.fatal ? { fatal: true } : { retry: "safe" as const };
      throw new TargetFault("errored", `No OAuth token could be had. ${error.message}`, details);
    }
  }
}

/** The body is never quoted whole, since it may hold a token under another name. */
function tokenFault({ status, headers, text }: HttpResponse): TargetFault {
  const cause = quote(readError(asObject(parseJson(text))).message) || "no access_token";
  const reason = `The OAuth server gave no token (HTTP ${status}: ${cause}).`;
  if (status === 429 || status >= 500) {
    return new TargetFault("errored", reason, {
      retry: "safe",
      retryAfterMs: retryAfterMs(headers, undefined),
    });
  }
  const remedy = "Check tokenUrl, clientId, clientSecret, scope and sendSecretIn under oauth.";
  return new TargetFault("errored", `${reason} ${remedy}`, { fatal: true });
}
