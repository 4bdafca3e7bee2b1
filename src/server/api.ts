import { Readable } from "node:stream";
import type { OpenAPIHono } from "@hono/zod-openapi";
import type { Context, MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { HTTPException } from "hono/http-exception";
import { streamSSE } from "hono/streaming";
import { type Route, type RouteName, ROUTES } from "../model/api.ts";
import type { Download } from "../service/scans/download.ts";
import type { Actor, Scope, Service } from "../service/scope.ts";
import type { Identify } from "./identify.ts";
import { HANDLERS } from "./handlers.ts";
import { describeRoute, successOf } from "./openapi.ts";

const MAX_BODY_MIB = 1;
/** These may carry a pack. */
const MAX_SCAN_BODY_MIB = 16;

export interface Env {
  Variables: { actor?: Actor };
}

/** Each request is checked in this order: who sent it, how large it is, and what it says. */
export function addApi(app: OpenAPIHono<Env>, service: Service, identify: Identify): void {
  for (const [name, route] of Object.entries(ROUTES) as [RouteName, Route][]) {
    const signIn: MiddlewareHandler<Env> = async (c, next) => {
      c.set("actor", await identify(c, route.needs));
      await next();
    };
    const middleware = [
      signIn,
      limitBody(name === "startScan" || name === "planScan" ? MAX_SCAN_BODY_MIB : MAX_BODY_MIB),
    ];
    const handle = HANDLERS[name] as (scope: Scope, request: object) => unknown;

    app.openapi({ ...describeRoute(name, route), middleware }, (async (c: Context) => {
      const valid = (part: string): object => c.req.valid(part as never);
      const scope = { ...service, actor: c.get("actor") };
      const answer = await handle(scope, { ...valid("param"), query: valid("query"), body: valid("json") });
      if (route.streams === "file") return sendFile(c, answer as Download);
      if (route.streams)
        return sendEvents(c, answer as AsyncIterable<object>, () =>
          identify(c, route.needs, { isRecheck: true }),
        );
      const status = successOf(name, route);
      return status === 204 ? c.body(null, status) : c.json(answer as object, status);
    }) as never);
  }
}

function limitBody(mib: number): MiddlewareHandler {
  return bodyLimit({
    maxSize: mib * 1024 * 1024,
    onError(c) {
      // The rest of the body is not read, so the connection cannot carry another request.
      c.header("connection", "close");
      throw new HTTPException(413, { message: `the request is over ${mib} MiB.` });
    },
  });
}

function sendFile(c: Context, { fileName, mediaType, chunks }: Download): Response {
  return c.body(Readable.toWeb(Readable.from(chunks, { objectMode: false })) as ReadableStream, 200, {
    "content-type": mediaType,
    "content-disposition": `attachment; filename="${fileName}"`,
  });
}

/** The token is checked again before each event, so that revoking it also ends its streams. */
function sendEvents(c: Context, events: AsyncIterable<object>, recheck: () => Promise<unknown>): Response {
  c.header("x-accel-buffering", "no");
  return streamSSE(c, async (stream) => {
    try {
      for await (const event of events) {
        if (stream.aborted) return;
        await recheck();
        await stream.writeSSE({ data: JSON.stringify(event) });
      }
    } catch {
      // The client sees a stream that ends while the scan runs, and learns why when it asks again.
    }
  });
}
