import type { MiddlewareHandler } from "hono";
import { HTTPException } from "hono/http-exception";

const LOOPBACK_NAMES = ["localhost", "127.0.0.1", "[::1]"];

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
