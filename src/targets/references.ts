import type { Path } from "../input/line-of.ts";
import type { UsageError } from "../model/errors.ts";
import { isContainer } from "../model/json.ts";
import { isCredentialName, isCredentialParameter, LONG_ENOUGH_FOR_A_KEY } from "./config/credentials.ts";
import type { ConnectorContext, Environment } from "./context.ts";
import { escapeForUrl } from "./template.ts";

const REFERENCE = /\$(\$?)\{([A-Za-z_]\w*)\}/g;
const URL_SETTINGS = new Set<unknown>(["url", "tokenUrl", "proxy"]);

/** Replaces each `${NAME}` with that variable, once. `$${NAME}` stands for the text `${NAME}`. */
export function expandReferences(
  text: string,
  env: Environment,
  errorOf: (cause: string) => UsageError,
  place: (value: string, name: string, offset: number) => string = (value) => value,
): string {
  return text.replace(REFERENCE, (reference: string, escaped: string, name: string, offset: number) => {
    if (escaped) return reference.slice(1);
    const value = Object.hasOwn(env, name) ? env[name]?.trim() : undefined;
    if (value) return place(value, name, offset);
    throw errorOf(`the environment variable ${name} is ${value === undefined ? "not set" : "empty"}.`);
  });
}

/** Expands every setting but the system prompt, and notes which of the values are credentials. */
export function expandSettings<T>(value: T, context: ConnectorContext, path: Path = []): T {
  if (typeof value === "string") return (path[0] === "system" ? value : expand(value, context, path)) as T;
  if (Array.isArray(value)) return value.map((item, at) => expandSettings(item, context, [...path, at])) as T;
  if (!isContainer(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, child]) => [key, expandSettings(child, context, [...path, key])]),
  ) as T;
}

function expand(text: string, { env, errorAt, credentials }: ConnectorContext, path: Path): string {
  const setting = String(path.at(-1));
  const isUrl = URL_SETTINGS.has(setting) && !path.includes("body") && !path.includes("form");
  return expandReferences(
    text,
    env,
    (cause) => errorAt(path, cause),
    (value, name, offset) => {
      const parameter = isUrl ? parameterAt(text, offset) : undefined;
      const isUserPart = isUrl && /^[^/?#]*@/.test(text.slice(offset));
      const placed = parameter !== undefined || isUserPart ? escapeForUrl(value) : value;
      if (
        [setting, name].some(isCredentialName) ||
        isCredentialParameter(parameter ?? "", value) ||
        // A header of any name may carry a key. Masking a short value, such as a tenant, would garble answers.
        (path.includes("headers") && value.length >= LONG_ENOUGH_FOR_A_KEY)
      ) {
        credentials.add(value.replace(/^(?:Bearer|Basic|Token) +/i, "")).add(placed);
      }
      return placed;
    },
  );
}

/** The name of the query parameter in whose value `offset` lies. */
function parameterAt(url: string, offset: number): string | undefined {
  const pair = url.slice(Math.max(0, url.lastIndexOf("&", offset)), offset);
  return /^[^?&]*[?&]([^=]*)=/.exec(pair)?.[1];
}
