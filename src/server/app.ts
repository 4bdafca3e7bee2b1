import { existsSync } from "node:fs";
import { serveStatic } from "@hono/node-server/serve-static";
import { OpenAPIHono } from "@hono/zod-openapi";
import { HTTPException } from "hono/http-exception";
import { secureHeaders } from "hono/secure-headers";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { messageOf, UsageError } from "../model/errors.ts";
import { packagePath } from "../model/package.ts";
import { isOutage, Refusal } from "../service/refusal.ts";
import type { Service } from "../service/scope.ts";
import type { Identify } from "./identify.ts";
import { addApi, type Env } from "./api.ts";
import { addMonitoring } from "./monitoring.ts";
import { openApiDocument } from "./openapi.ts";
import { sameSiteOnly } from "./same-site.ts";

const STATUS_OF: Record<Refusal["kind"], ContentfulStatusCode> = {
  unauthenticated: 401,
  "over-allowance": 402,
  forbidden: 403,
  unknown: 404,
  conflict: 409,
};

const SELF = ["'self'"];
const NONE = ["'none'"];

export function createApp(
  service: Service,
  identify: Identify,
  ownNames: string[] | undefined,
): OpenAPIHono<Env> {
  const app = new OpenAPIHono<Env>({
    defaultHook(result) {
      if (result.success) return;
      const problems = result.error.issues
        .slice(0, 5)
        .map(({ path, message }) => `${path.join(".") || result.target}: ${message}`);
      throw new UsageError(problems.join("\n"));
    },
  });
  app.use(
    secureHeaders({
      // Whether a host is HTTPS only is for the proxy in front to say.
      strictTransportSecurity: false,
      xFrameOptions: "DENY",
      contentSecurityPolicy: {
        defaultSrc: NONE,
        scriptSrc: SELF,
        styleSrc: SELF,
        fontSrc: SELF,
        connectSrc: SELF,
        imgSrc: [...SELF, "data:"],
        mediaSrc: ["data:"],
        baseUri: NONE,
        formAction: NONE,
        frameAncestors: NONE,
      },
    }),
    async (c, next) => {
      await next();
      // Built assets have a hash in their names.
      c.header(
        "cache-control",
        c.res.ok && c.req.path.startsWith("/assets/") ? "max-age=31536000, immutable" : "no-store",
      );
    },
    sameSiteOnly(ownNames),
  );
  addMonitoring(app, service);
  addApi(app, service, identify);
  let document: object | undefined;
  app.get("/openapi.json", (c) => c.json((document ??= openApiDocument(app))));
  addDashboard(app);

  app.notFound((c) =>
    c.json({ error: "there is nothing at this path. /openapi.json lists the routes." }, 404),
  );
  app.onError((err, c) => {
    if (err instanceof Refusal) return c.json({ error: err.message }, STATUS_OF[err.kind]);
    if (err instanceof UsageError) return c.json({ error: err.message }, 400);
    if (err instanceof HTTPException) return c.json({ error: messageOf(err) }, err.status);
    service.log.error({ err }, "a request failed");
    if (isOutage(err)) return c.json({ error: "the database cannot be reached. Try again shortly." }, 503);
    return c.json({ error: "the server failed. Its log has the cause." }, 500);
  });
  return app;
}

/** Any path that is not a file or part of the API is a page of the app. */
function addDashboard(app: OpenAPIHono<Env>): void {
  const root = packagePath("dist", "dashboard");
  if (!existsSync(root)) return;
  const page = serveStatic({ root, path: "index.html" });
  app.get("*", serveStatic({ root }), (c, next) =>
    /^\/(?:api|assets)\//.test(c.req.path) ? next() : page(c, next),
  );
}
