import type { OpenAPIHono } from "@hono/zod-openapi";
import { routePath } from "hono/route";
import { Gauge, Histogram, Registry } from "prom-client";
import type { Service } from "../service/scope.ts";
import type { Env } from "./api.ts";

/** Logs and times each request, and adds /healthz and /metrics. None of it holds a URL, a header or a name. */
export function addMonitoring(app: OpenAPIHono<Env>, { records, queue, log }: Service): void {
  const registry = new Registry();
  const gauge = (name: string, help: string, read: () => Promise<number>): Gauge =>
    new Gauge({
      name,
      help,
      registers: [registry],
      async collect() {
        this.set(await read());
      },
    });
  gauge("probity_scans_running", "Scans that have started and not ended", () => records.runs.countOpen());
  gauge("probity_tasks_waiting", "Tasks that wait for a worker", () => queue.waiting());
  gauge("probity_resident_memory_bytes", "This server's memory", () =>
    Promise.resolve(process.memoryUsage.rss()),
  );
  const durations = new Histogram({
    name: "probity_http_request_duration_seconds",
    help: "Time until a response begins",
    labelNames: ["method", "route", "status"],
    buckets: [0.01, 0.1, 0.5, 1, 5],
    registers: [registry],
  });

  app.use(async (c, next) => {
    const started = performance.now();
    await next();
    const ms = performance.now() - started;
    const request = { method: c.req.method, route: routePath(c), status: c.res.status };
    durations.observe(request, ms / 1000);
    const { workspaceId, memberId } = c.get("actor") ?? {};
    log.info({ ...request, ms: Math.round(ms), workspaceId, memberId }, "request");
  });
  app.get("/healthz", async (c) => {
    await records.runs.countOpen();
    return c.json({ status: "ok" });
  });
  app.get("/metrics", async (c) =>
    c.text(await registry.metrics(), 200, { "content-type": registry.contentType }),
  );
}
