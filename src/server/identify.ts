import { getConnInfo } from "@hono/node-server/conninfo";
import type { Context } from "hono";
import { HTTPException } from "hono/http-exception";
import { RateLimiterMemory, type RateLimiterRes } from "rate-limiter-flexible";
import type { Route } from "../model/api.ts";
import { authenticate } from "../service/access/authenticate.ts";
import { Refusal } from "../service/refusal.ts";
import type { Actor, Service } from "../service/scope.ts";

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
