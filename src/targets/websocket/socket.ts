import { isUtf8 } from "node:buffer";
import type { IncomingHttpHeaders } from "node:http";
import { WebSocket } from "ws";
import { TargetFault } from "../../model/target.ts";
import { MAX_ANSWER_CHARS, readingFault, tooLong } from "../reading/completion.ts";
import { quote } from "../reading/excerpt.ts";
import { networkFault, tunnelFault } from "../transport/network-fault.ts";
import type { Route } from "../transport/route.ts";
import type { HttpRequest, HttpResponse } from "../transport/transport.ts";

export const SWITCHED = 101;
const MAX_MESSAGE_BYTES = 4 * MAX_ANSWER_CHARS;
const KEPT_OF_REFUSAL_CHARS = 8192;
const CLEAN_CLOSE_CODES = [1000, 1005];

/** How a connection ended. */
export interface Ending {
  /** The server closed it in the normal way. */
  isClean: boolean;
  fault: TargetFault;
}

/** One connection. Messages that come while nobody listens belong to no answer, and are dropped. */
export class Socket {
  /** The response to the upgrade request, whatever its status. */
  readonly handshake: Promise<HttpResponse>;
  readonly #ended: Promise<Ending>;
  readonly #ws: WebSocket;
  #onMessage: ((data: string) => void) | undefined;

  constructor({ url, headers }: HttpRequest, protocols: string[] | undefined, route: Route) {
    const ws = new WebSocket(url, protocols, {
      ...route.options,
      headers,
      maxPayload: MAX_MESSAGE_BYTES,
      finishRequest(request) {
        request.on("proxyConnect", ({ statusCode = 200 }: { statusCode?: number }) => {
          if (statusCode !== 200) ws.emit("error", tunnelFault(statusCode, url.host));
        });
        request.end();
      },
    });
    this.#ws = ws;
    ws.on("message", (data: Buffer) => isUtf8(data) && this.#onMessage?.(data.toString()));
    this.#ended = new Promise((resolve) => {
      ws.on("error", (error) =>
        resolve({ isClean: false, fault: faultOf(error, (route.proxy ?? url).host) }),
      );
      ws.on("close", (code, reason) => {
        resolve({ isClean: CLEAN_CLOSE_CODES.includes(code), fault: closedEarly(code, reason.toString()) });
      });
    });
    this.handshake = new Promise((resolve, reject) => {
      const respond = (status: number, given: IncomingHttpHeaders = {}, text = ""): void =>
        resolve({ status, headers: given, text });
      ws.on("open", () => respond(SWITCHED));
      ws.on("unexpected-response", (_request, response) => {
        let text = "";
        response.setEncoding("utf8").on("data", (piece: string) => {
          text += piece;
          if (text.length > KEPT_OF_REFUSAL_CHARS) response.destroy();
        });
        response.on("close", () => respond(response.statusCode ?? 0, response.headers, text));
      });
      void this.#ended.then(({ fault }) => reject(fault));
    });
  }

  get isOpen(): boolean {
    return this.#ws.readyState === WebSocket.OPEN;
  }

  send(message: string): void {
    this.#ws.send(message);
  }

  /** Passes on messages until `isLast` says so, or resolves with the ending if that comes first. */
  listen(isLast: (data: string) => boolean): Promise<Ending | undefined> {
    return new Promise((resolve) => {
      this.#onMessage = (data) => {
        try {
          if (!isLast(data)) return;
          resolve(undefined);
        } catch (error) {
          resolve({ isClean: false, fault: readingFault(error) });
        }
        this.#onMessage = undefined;
      };
      void this.#ended.then(resolve);
    });
  }

  /** Says goodbye, without waiting for the server to say it back. */
  close(): void {
    this.#onMessage = undefined;
    if (this.isOpen) this.#ws.close(1000);
    setImmediate(() => this.#ws.terminate());
  }
}

function faultOf(error: NodeJS.ErrnoException, peer: string): TargetFault {
  if (error instanceof TargetFault) return error;
  return error.code === "WS_ERR_UNSUPPORTED_MESSAGE_LENGTH" ? tooLong() : networkFault(error, peer);
}

function closedEarly(code: number, said: string): TargetFault {
  const cause = `code ${code}${said && `: ${quote(said)}`}`;
  return new TargetFault("errored", `The connection closed (${cause}) before the answer was done.`, {
    retry: "unsure",
  });
}
