import type { ClientRequest, IncomingHttpHeaders, IncomingMessage, RequestOptions } from "node:http";
import type { Socket } from "node:net";
import type { Readable } from "node:stream";
import { StringDecoder } from "node:string_decoder";
import { urlToHttpOptions } from "node:url";
import { clockMs } from "../../model/clock.ts";
import { TargetFault } from "../../model/target.ts";
import { MAX_ANSWER_CHARS, tooLong } from "../reading/completion.ts";
import { networkFault, tunnelFault } from "./network-fault.ts";
import type { Route } from "./route.ts";

// Framing makes a stream some hundred times the size of its answer.
const MAX_STREAM_CHARS = 64 * 1024 * 1024;
const KEPT_OF_STREAM_CHARS = 64 * 1024;
const LINGER_MS = 1000;
// A socket that the server had already closed lay idle for a while, and fails within a round trip.
const STALE = { idleMs: 50, failsWithinMs: 500 };

export interface HttpRequest {
  method: string;
  url: URL;
  headers: Record<string, string>;
  body?: string;
  /** Takes a successful response's text as it arrives, and returns whether to stop reading. */
  listener?: { feed(text: string): boolean };
}

export interface HttpResponse {
  status: number;
  headers: IncomingHttpHeaders;
  /** The body, or only its start when a listener read events from it. */
  text: string;
  /** Why the body is not whole. */
  cut?: TargetFault;
}

export function isSuccess(status: number): boolean {
  return status >= 200 && status < 300;
}

export function scanEnded(): TargetFault {
  return new TargetFault("not_run", "The scan ended before the answer came.");
}

/** Sends single requests to one origin, over connections that it keeps open. */
export class Transport {
  readonly #route: Route;
  // A Set's outgrown tables keep what they held until a full collection, so it holds handles that are emptied.
  readonly #inFlight = new Set<{ abort?: (fault: TargetFault) => void }>();
  readonly #idleSince = new WeakMap<Socket, number>();
  #last: { url: URL; options: RequestOptions } | undefined;
  #closed = false;

  constructor(route: Route) {
    this.#route = route;
  }

  /** Fails with a `TargetFault` when no response begins. The timeout covers the whole body. */
  send(request: HttpRequest, timeoutMs: number): Promise<HttpResponse> {
    if (this.#closed) return Promise.reject(scanEnded());
    return new Promise((resolve, reject) => {
      const { method, url, headers, listener } = request;
      const sentAt = clockMs();
      const outgoing = this.#route.request({ ...this.#optionsFor(url), method, headers });
      let response: HttpResponse | undefined;

      const settle = (fault?: TargetFault): void => {
        if (!this.#inFlight.delete(call)) return;
        call.abort = undefined;
        clearTimeout(timer);
        if (response) resolve({ ...response, cut: fault });
        else reject(fault);
      };
      const abort = (fault: TargetFault): void => {
        settle(fault);
        outgoing.destroy();
      };
      const fail = (error: Error): void => {
        const isStale = !response && this.#wasStale(outgoing, sentAt);
        abort(isStale ? staleSocket() : networkFault(error, (this.#route.proxy ?? url).host));
      };
      const timer = setTimeout(() => abort(timedOut(timeoutMs)), Math.min(timeoutMs, 2 ** 31 - 1));
      const call: { abort?: typeof abort } = { abort };
      this.#inFlight.add(call);

      // The proxy agent would pass a refusal to tunnel off as the target's own response.
      outgoing.on("proxyConnect", ({ statusCode = 200 }: { statusCode?: number }) => {
        if (statusCode !== 200) abort(tunnelFault(statusCode, url.host));
      });
      outgoing.on("error", fail).on("response", (incoming) => {
        const current = { status: incoming.statusCode ?? 0, headers: incoming.headers, text: "" };
        response = current;
        const { socket } = incoming;
        const reader = isSuccess(current.status) ? listener : undefined;
        const decode = decoderFor(incoming.headers["content-type"]);
        let received = 0;
        incoming.on("error", fail);
        decompressed(incoming, fail)
          .on("data", (bytes: Buffer) => {
            if (!call.abort) return;
            const text = received > 0 ? decode(bytes) : decode(bytes).replace(/^\uFEFF/, "");
            if (!reader || received < KEPT_OF_STREAM_CHARS) current.text += text;
            received += text.length;
            if (received > (reader ? MAX_STREAM_CHARS : MAX_ANSWER_CHARS)) abort(tooLong());
            else if (reader?.feed(text)) {
              settle();
              // The end of the response normally follows, which leaves the socket fit for reuse.
              const linger = setTimeout(() => outgoing.destroy(), LINGER_MS).unref();
              outgoing.once("close", () => clearTimeout(linger));
            }
          })
          .on("end", () => {
            this.#idleSince.set(socket, clockMs());
            settle();
          });
      });
      outgoing.end(request.body);
    });
  }

  close(): void {
    this.#closed = true;
    for (const call of this.#inFlight) call.abort?.(scanEnded());
    this.#route.options.agent.destroy();
  }

  /** Most calls share one URL, and taking it apart each time shows in a profile. */
  #optionsFor(url: URL): RequestOptions {
    if (this.#last?.url !== url) {
      const { protocol, hostname, port, path, auth } = urlToHttpOptions(url);
      this.#last = { url, options: { protocol, hostname, port, path, auth, ...this.#route.options } };
    }
    return this.#last.options;
  }

  #wasStale({ socket }: ClientRequest, sentAt: number): boolean {
    const idleSince = (socket && this.#idleSince.get(socket)) ?? sentAt;
    return sentAt - idleSince >= STALE.idleMs && clockMs() - sentAt < STALE.failsWithinMs;
  }
}

function staleSocket(): TargetFault {
  return new TargetFault("errored", "The server had closed an idle connection.", { retry: "safe" });
}

export function timedOut(ms: number): TargetFault {
  const reason = `No whole answer came within ${Math.round(ms / 100) / 10} s. Raise --timeout if the target is slow.`;
  return new TargetFault("errored", reason, { retry: "unsure" });
}

/** `TextDecoder` holds native memory for each response, so UTF-8, which is nearly all of them, goes without. */
function decoderFor(contentType = ""): (bytes: Buffer) => string {
  const charset = /charset="?(iso-8859-1|windows-1252|utf-16(?:le|be)?)\b/i.exec(contentType)?.[1];
  const declared = charset && new TextDecoder(charset);
  if (declared) return (bytes) => declared.decode(bytes, { stream: true });
  const utf8 = new StringDecoder();
  return (bytes) => utf8.write(bytes);
}

function decompressed(incoming: IncomingMessage, onError: (error: Error) => void): Readable {
  const encoding = incoming.headers["content-encoding"] ?? "";
  if (!/gzip|deflate|br/i.test(encoding)) return incoming;
  const zlib = process.getBuiltinModule("node:zlib");
  const inflater = /br/i.test(encoding) ? zlib.createBrotliDecompress() : zlib.createUnzip();
  incoming.once("close", () => incoming.readableEnded || inflater.destroy());
  return incoming.pipe(inflater.on("error", onError));
}
