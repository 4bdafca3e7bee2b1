import type { IncomingHttpHeaders } from "node:http";
import { asObject, asObjects, asText } from "../../model/json.ts";

const UNIT_MS: Record<string, number> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 };

/** How long a server asked to be left alone, from its headers or from Google's `RetryInfo`. */
export function retryAfterMs(headers: IncomingHttpHeaders, json: unknown): number | undefined {
  const retryAfter = asText(headers["retry-after"]);
  const retryInfo = asObjects(asObject(asObject(json).error).details).find((detail) => detail.retryDelay);
  const waits = [
    duration(
      headers["retry-after-ms"] ?? headers["x-ms-retry-after-ms"] ?? headers["x-amz-retry-after"],
      "ms",
    ),
    duration(retryAfter, "s"),
    // Measured against the server's own clock, which may differ from ours.
    /[a-z]{3}/i.test(retryAfter)
      ? parseDate(retryAfter) - (parseDate(headers.date ?? "") || Date.now())
      : NaN,
    duration(retryInfo?.retryDelay, "s"),
  ];
  const wait = waits.find((ms) => Number.isFinite(ms));
  return wait === undefined ? undefined : Math.max(0, Math.ceil(wait));
}

function duration(value: unknown, defaultUnit: string): number {
  const [, amount, unit = defaultUnit] = /^(\d+(?:\.\d+)?)(ms|s|m|h)?$/.exec(asText(value).trim()) ?? [];
  return Number(amount) * (UNIT_MS[unit] ?? NaN);
}

/** The oldest of HTTP's three date formats names no zone, yet means GMT. */
function parseDate(text: string): number {
  return text ? Date.parse(/GMT|UTC|[+-]\d{4}$/.test(text) ? text : `${text} GMT`) : NaN;
}
