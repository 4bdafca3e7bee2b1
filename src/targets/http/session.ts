import type { Message } from "../../model/evidence.ts";
import { TargetFault } from "../../model/target.ts";
import type { SessionConfig } from "../config/http.ts";
import type { Selector } from "../reading/json-path.ts";
import type { HttpRequest, HttpResponse } from "../transport/transport.ts";

/** What a server remembers one conversation by: its cookies and its id. */
export class Session {
  #id: string | number | undefined;
  readonly #cookies = new Map<string, string>();
  readonly #config: SessionConfig;
  readonly #selectId: Selector | undefined;

  constructor(config: SessionConfig, selectId: Selector | undefined) {
    this.#config = config;
    this.#selectId = selectId;
  }

  /** The server's id once it has given one. Where it gives none, one of our own. */
  get id(): string | number | undefined {
    return this.#serverGivesId() ? this.#id : (this.#id ??= crypto.randomUUID());
  }

  withCookies(request: HttpRequest): HttpRequest {
    if (this.#cookies.size === 0) return request;
    const configured = (request.headers.cookie?.split(";") ?? []).map(splitPair);
    const pairs = [...new Map([...configured, ...this.#cookies])].map((pair) => pair.join("="));
    return { ...request, headers: { ...request.headers, cookie: pairs.join("; ") } };
  }

  readHeaders({ headers }: HttpResponse): void {
    for (const cookie of headers["set-cookie"] ?? []) {
      const [name, value] = splitPair(cookie.split(";")[0] ?? "");
      if (value && !/;\s*max-age=[0-]/i.test(cookie)) this.#cookies.set(name, value);
      else this.#cookies.delete(name);
    }
    if (this.#config.idHeader) this.#keep(headers[this.#config.idHeader.toLowerCase()]);
  }

  readBody(json: unknown): void {
    // The answers may use the same path for an id of their own, such as a message's.
    if (this.#config.start && this.#id !== undefined) return;
    this.#keep(this.#selectId?.(json)[0]);
  }

  /** Without its session, a later turn would reach an agent that knows nothing of the earlier ones. */
  missing(): TargetFault | undefined {
    if (this.#serverGivesId() && this.#id === undefined) {
      const place = this.#config.id ?? `the header ${this.#config.idHeader}`;
      return new TargetFault(
        "errored",
        `The target gave no session id at ${place}. Check the session setting.`,
      );
    }
    if (!this.#config.cookie || this.#cookies.size > 0) return undefined;
    return new TargetFault("errored", "The target set no cookie to continue by. Check the session setting.");
  }

  #serverGivesId(): boolean {
    return this.#config.id !== undefined || this.#config.idHeader !== undefined;
  }

  #keep(id: unknown): void {
    if ((typeof id === "string" && id !== "") || typeof id === "number") this.#id = id;
  }
}

function splitPair(pair: string): [string, string] {
  const [name = "", ...value] = pair.trim().split("=");
  return [name, value.join("=")];
}

/** The conversation as chat APIs take it, or as the Vercel AI SDK's UI messages. */
export function historyOf(messages: readonly Message[], asUiMessages: boolean): unknown[] {
  return messages.map(({ role, text }, at) =>
    asUiMessages ? { id: `message-${at}`, role, parts: [{ type: "text", text }] } : { role, content: text },
  );
}
