import { EventSourceParserStream } from "eventsource-parser/stream";
import type { BodyOf, ParamsOf, QueryOf, ResponseOf, Route, RouteName } from "../../../src/model/api.ts";

/** Filled in by the build, from the server's route table. */
declare const ENDPOINTS: Record<RouteName, Pick<Route, "path" | "needs"> & { method: string }>;

export type Input<N extends RouteName> = ParamsOf<N> & { query?: QueryOf<N>; body?: BodyOf<N> };

export class ApiError extends Error {
  /** 0 when the server was not reached. */
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

export function needsOf(name: RouteName): Route["needs"] {
  return ENDPOINTS[name].needs;
}

export class Client {
  readonly #token: string;

  constructor(token: string) {
    this.#token = token;
  }

  async call<N extends RouteName>(name: N, input: Input<N>): Promise<ResponseOf<N>> {
    const response = await this.#send(name, input);
    return (response.status === 204 ? undefined : await response.json()) as ResponseOf<N>;
  }

  /** `EventSource` cannot send a token, so the stream is read through `fetch`. */
  async watch<N extends RouteName>(
    name: N,
    input: Input<N>,
    signal: AbortSignal,
    onEvent: (event: ResponseOf<N>) => void,
  ): Promise<void> {
    const { body } = await this.#send(name, input, signal);
    await body
      ?.pipeThrough(new TextDecoderStream())
      .pipeThrough(new EventSourceParserStream())
      .pipeTo(new WritableStream({ write: ({ data }) => onEvent(JSON.parse(data) as ResponseOf<N>) }));
  }

  async download<N extends RouteName>(name: N, input: Input<N>): Promise<void> {
    const response = await this.#send(name, input);
    const link = document.createElement("a");
    link.download = /filename="([^"]+)"/.exec(response.headers.get("content-disposition") ?? "")?.[1] ?? "";
    link.href = URL.createObjectURL(await response.blob());
    link.click();
    URL.revokeObjectURL(link.href);
  }

  async #send<N extends RouteName>(name: N, input: Input<N>, signal?: AbortSignal): Promise<Response> {
    const { method, path } = ENDPOINTS[name];
    const { query = {}, body } = input;
    const filled = path.replace(/\{(\w+)\}/g, (_, key: keyof ParamsOf<N>) => encodeURIComponent(input[key]));
    const response = await fetch(withQuery(filled, query as object), {
      method,
      signal,
      headers: {
        authorization: `Bearer ${this.#token}`,
        ...(body && { "content-type": "application/json" }),
      },
      body: body && JSON.stringify(body),
    }).catch(() => {
      throw new ApiError(0, "The server did not answer. Is `probity serve` still running?");
    });
    if (response.ok) return response;
    const problem = (await response.json().catch(() => ({}))) as { error?: string };
    throw new ApiError(response.status, problem.error ?? `The server answered ${response.status}.`);
  }
}

/** Empty values are left out. */
export function withQuery(path: string, query: object): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== "");
  return given.length > 0 ? `${path}?${new URLSearchParams(given).toString()}` : path;
}
