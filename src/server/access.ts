import { getConnInfo } from "@hono/node-server/conninfo";
import type { Context, MiddlewareHandler } from "hono";
import { HTTPException } from "hono/http-exception";
import { RateLimiterMemory, type RateLimiterRes } from "rate-limiter-flexible";
import type { Route } from "../model/api.ts";
import { authenticate } from "../service/access/authenticate.ts";
import { Refusal } from "../service/refusal.ts";
import type { Actor, Service } from "../service/scope.ts";

const LOOPBACK_NAMES = ["localhost", "127.0.0.1", "[::1]"];

export type Identify = (
  c: Context,
  needs: Route["needs"],
  options?: { isRecheck: boolean },
) => Promise<Actor>;

/** Reads the Bearer token, and holds each member, and each address that keeps failing, to a rate. */
export function identifier(service: Service, operatorToken: string, requestsAMinute: number): Identify {
  const requests = new RateLimiterMemory({ points: requestsAMinute, duration: 60 });
  return async (c, needs, options) => {
    const secret = /^Bearer +(\S+)$/i.exec(c.req.header("authorization") ?? "")?.[1] ?? "";
    const actor = await authenticate(service, operatorToken, secret, needs).catch(async (error: unknown) => {
      if (error instanceof Refusal) await count(c, requests, `from ${getConnInfo(c).remote.address}`);
      throw error;
    });
    if (!options?.isRecheck) await count(c, requests, actor.memberId ?? actor.name);
    return actor;
  };
}

async function count(c: Context, limiter: RateLimiterMemory, key: string): Promise<void> {
  await limiter.consume(key).catch(({ msBeforeNext }: RateLimiterRes) => {
    c.header("retry-after", String(Math.ceil(msBeforeNext / 1000)));
    throw new HTTPException(429, {
      message: `over ${limiter.points} requests a minute. Wait, and try again.`,
    });
  });
}

/**
 * Turns away another site's pages. No cookie is used, so they have no token anyway. `ownNames` stops a site
 * that points its name at this machine: a single user's server answers to no other.
 */
export function sameSiteOnly(ownNames: string[] | undefined): MiddlewareHandler {
  return async (c, next) => {
    if (ownNames && ![...LOOPBACK_NAMES, ...ownNames].includes(new URL(c.req.url).hostname)) {
      throw new HTTPException(403, {
        message: "this server answers only to localhost. Start it with --shared to serve others.",
      });
    }
    const origin = c.req.header("origin");
    // A proxy may rewrite Host, so a browser's own word comes first.
    const isOwn =
      c.req.header("sec-fetch-site") === "same-origin" ||
      URL.parse(origin ?? "")?.host === c.req.header("host");
    if (origin !== undefined && !isOwn)
      throw new HTTPException(403, { message: "requests from other sites are refused." });
    await next();
  };
}
