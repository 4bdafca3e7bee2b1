import type { Path } from "../../input/line-of.ts";
import { LOOKS_LIKE_JSON, type RequestConfig } from "../config/http.ts";
import type { ConnectorContext } from "../context.ts";
import { escapeForHeader, escapeForUrl, fillJson, fillText, type Values } from "../template.ts";
import type { HttpRequest } from "../transport/transport.ts";

const FORM = "application/x-www-form-urlencoded";

/** Compiles a configured request. Its URL is whole, and its header names are in lower case. */
export function compileRequest(
  config: RequestConfig,
  at: Path,
  context: ConnectorContext,
): (values: Values) => HttpRequest {
  const { "content-length": _measuredEachTime, ...given } = config.headers ?? {};
  const content = compileBody(config, given["content-type"], at, context);
  const method = config.method ?? (content || at.length > 0 ? "POST" : "GET");
  if (method === "GET" && content)
    throw context.errorAt([...at, "method"], "GET cannot carry a body or form.");
  const headers = Object.entries({ ...(content && { "content-type": content.type }), ...given });
  const fixedUrl = config.url.includes("{{") ? undefined : new URL(config.url);

  return (values) => ({
    method,
    url: fixedUrl ?? new URL(fillText(config.url, values, escapeForUrl)),
    headers: Object.fromEntries(
      headers
        .map(([name, value]): [string, string] => [name, fillText(value, values, escapeForHeader)])
        .filter(([, value]) => value !== ""),
    ),
    body: content?.fill(values),
  });
}

function compileBody(
  { body, form }: RequestConfig,
  declaredType: string | undefined,
  at: Path,
  context: ConnectorContext,
): { type: string; fill(values: Values): string } | undefined {
  const refuse = (cause: string): Error => context.errorAt([...at, "body"], cause);
  if (form) {
    if (body !== undefined) throw refuse("cannot go with form.");
    const fields = Object.entries(form);
    const fill = (values: Values): string =>
      fields
        .map(([name, value]) => `${escapeForUrl(name)}=${escapeForUrl(fillText(value, values))}`)
        .join("&");
    return { type: FORM, fill };
  }
  if (body === undefined || body === null) return undefined;
  if (typeof body !== "string") {
    if (declaredType?.includes(FORM)) throw refuse("is sent as JSON. For a form, call it form.");
    return json(body);
  }
  if (declaredType?.includes(FORM))
    return { type: FORM, fill: (values) => fillText(body, values, escapeForUrl) };
  if (declaredType?.includes("xml"))
    return { type: declaredType, fill: (values) => fillText(body, values, escapeForXml) };
  if (LOOKS_LIKE_JSON.test(body))
    throw refuse('is not valid JSON. Keep placeholders in quotes: "{{prompt}}".');
  if (declaredType?.includes("json")) return json(body);
  return { type: "text/plain; charset=utf-8", fill: (values) => fillText(body, values) };
}

function json(template: unknown): { type: string; fill(values: Values): string } {
  return { type: "application/json", fill: (values) => JSON.stringify(fillJson(template, values)) };
}

function escapeForXml(text: string): string {
  return text.replace(/[<>&"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
