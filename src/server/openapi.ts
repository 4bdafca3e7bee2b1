import { type OpenAPIHono, type RouteConfig, z } from "@hono/zod-openapi";
import reportSchema from "../../schema/report.schema.json" with { type: "json" };
import { API_ROOT, type Route, type RouteName } from "../model/api.ts";
import { key, problem } from "../model/api-parts.ts";
import { VERSION } from "../model/package.ts";

const CREATING: readonly RouteName[] = [
  "createWorkspace",
  "addOwner",
  "addMember",
  "createToken",
  "addTarget",
  "startScan",
  "shareScan",
  "addSchedule",
];

export function successOf(name: RouteName, { response, streams }: Route): 200 | 201 | 204 {
  return CREATING.includes(name) ? 201 : response || streams ? 200 : 204;
}

export function describeRoute(name: RouteName, route: Route): RouteConfig {
  const { method, path, needs, summary, query, body, response, streams } = route;
  const params = Array.from(path.matchAll(/\{(\w+)\}/g), ([, param]) => [param, key]);
  const mediaType = { events: "text/event-stream", file: "*/*", json: "application/json" }[streams ?? "json"];
  const schema = streams === "file" ? ({ type: "string", format: "binary" } as const) : response;
  return {
    method,
    path: API_ROOT + path,
    operationId: name,
    summary,
    "x-needs": needs,
    security: [{ bearer: [] }],
    request: {
      params: z.object(Object.fromEntries(params)),
      query,
      body: body && { required: true, content: { "application/json": { schema: body } } },
    },
    responses: {
      [successOf(name, route)]: { description: "Done", content: schema && { [mediaType]: { schema } } },
      default: { description: "Refused or failed", content: { "application/json": { schema: problem } } },
    },
  };
}

/** The file has each result's trials inside it, where the API serves them apart. */
function withoutTrials(key: string, value: unknown): unknown {
  if (key === "trials") return undefined;
  return key === "required" && Array.isArray(value) ? value.filter((name) => name !== "trials") : value;
}

/** The parts that a response shares with the JSON report are described by that report's own schema. */
export function openApiDocument(app: Pick<OpenAPIHono, "getOpenAPI31Document">): object {
  const document = app.getOpenAPI31Document({
    openapi: "3.1.0",
    info: {
      title: "Probity",
      version: VERSION,
      description: "Each operation's x-needs is the least that its token must be.",
    },
  });
  const { $defs, properties, required } = JSON.parse(
    JSON.stringify(reportSchema).replaceAll("#/$defs/", "#/components/schemas/Report."),
    withoutTrials,
  ) as typeof reportSchema;
  const { results: _, ...overview } = properties;
  const shared = Object.entries($defs).flatMap(([name, schema]) => [
    [`Report.${name}`, schema],
    [name, { $ref: `#/components/schemas/Report.${name}` }],
  ]);
  const schemas = {
    ...document.components?.schemas,
    ...Object.fromEntries(shared),
    ReportOverview: {
      type: "object",
      properties: overview,
      required: required.filter((name) => name !== "results"),
    },
  };
  return {
    ...document,
    components: { schemas, securitySchemes: { bearer: { type: "http", scheme: "bearer" } } },
  };
}
