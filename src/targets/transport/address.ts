import { validateHeaderName, validateHeaderValue } from "node:http";
import { unescape } from "node:querystring";
import type { Path } from "../../input/line-of.ts";
import { isCredentialParameter } from "../config/credentials.ts";
import type { ConnectorContext } from "../context.ts";

const LOOPBACK = /^(?:localhost\.?|127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\]|\[::ffff:7f[\da-f]{2}:[\da-f]+\])$/;

export function isLoopback(url: URL): boolean {
  return LOOPBACK.test(url.hostname);
}

/** Parses a configured URL, and notes the credentials in it. An error never repeats the URL. */
export function parseUrl(text: string, path: Path, context: ConnectorContext): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw context.errorAt(path, "must be a URL that starts with http:// or https://.");
  }
  if (url.hostname.includes("{")) throw context.errorAt(path, "cannot have a placeholder in its host.");
  if (url.username || url.password) {
    context.credentials.add(unescape(url.password || url.username)).add(basicCredentials(url));
  }
  for (const [name, value] of url.searchParams) {
    if (isCredentialParameter(name, value) && value && !value.includes("{{")) context.credentials.add(value);
  }
  return url;
}

function basicCredentials({ username, password }: Pick<URL, "username" | "password">): string {
  return Buffer.from(`${unescape(username)}:${unescape(password)}`).toString("base64");
}

/** The URL as reports show it. A webhook may have its key in the path. */
export function publicAddress(url: URL, credentials: Iterable<string>): string {
  const segments = url.pathname.split("/").map(unescape);
  const hidden = [...credentials].flatMap((value) => [value, ...segmentsWithin(url, value)]);
  const isKey = (segment: string): boolean =>
    hidden.some((value) => segment === value || (value.length >= 8 && segment.includes(value)));
  return url.origin + segments.map((segment) => (isKey(segment) ? "***" : segment)).join("/");
}

/** The parts of the URL's path that a credential spans, when it is several of them or the URL itself. */
function segmentsWithin(url: URL, credential: string): string[] {
  const whole = URL.parse(credential.replace(/^ws/, "http"));
  const path = unescape(whole?.origin === url.origin ? whole.pathname : credential);
  return path.includes("/") && unescape(url.pathname).includes(path) ? path.split("/").filter(Boolean) : [];
}

/** Configured headers, checked and with their names in lower case. */
export function parseHeaders(
  headers: Record<string, string> | undefined,
  path: Path,
  context: ConnectorContext,
): Record<string, string> {
  const parsed: Record<string, string> = {};
  for (const [name, value] of Object.entries(headers ?? {})) {
    try {
      validateHeaderName(name);
      validateHeaderValue(name, value);
    } catch {
      throw context.errorAt([...path, name], "holds a character that a header cannot carry.");
    }
    parsed[name.toLowerCase()] = value;
  }
  return parsed;
}
