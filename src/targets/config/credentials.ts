import type * as z from "zod";
import type { Path } from "../../input/line-of.ts";

const CREDENTIAL_NAME =
  /(?:^|_)(?:authorization|authentication|auth|cookie|(?:api|access|secret)?_?key|access_key_id|(?:access|auth|api)?token|secret|password|passwd|passphrase|credentials?|signature|sig|jwt)$/;
const NOT_CREDENTIALS = /(?:idempotency|input|output|partition|cache|sort|project|agent|bot)_key$/;
const STAND_IN = /\$\{\w+\}|\{\{\s*\w+\s*\}\}/g;
const LITERAL_COOKIE = /=[^;\s=]{12}/;
const URL_USER = /^[^/?#]*\/\/([^/?#]*)@/;

export const LONG_ENOUGH_FOR_A_KEY = 16;
export const USE_A_REFERENCE =
  "holds a credential. Put it in an environment variable and refer to that, as in ${AGENT_TOKEN}.";

/** Whether a header, parameter, key or variable of this name normally holds a credential. */
export function isCredentialName(name: string): boolean {
  const words = name
    .replace(/([a-z])([A-Z])/g, "$1_$2")
    .replace(/[-. ]/g, "_")
    .toLowerCase();
  return CREDENTIAL_NAME.test(words) && !NOT_CREDENTIALS.test(words);
}

/** Azure Functions take their key as `code`, which elsewhere names a language or a product. */
export function isCredentialParameter(name: string, value: string): boolean {
  return name === "code" ? value.length >= LONG_ENOUGH_FOR_A_KEY : isCredentialName(name);
}

export function isLiteral(value: string): boolean {
  const written = value.replace(STAND_IN, "");
  return written === value ? value !== "" : LITERAL_COOKIE.test(written);
}

export function queryHoldsLiteral(query: string): boolean {
  return [...new URLSearchParams(query)].some(
    ([name, value]) => /^\S+$/.test(name) && isCredentialParameter(name, value) && isLiteral(value),
  );
}

export function urlHoldsLiteral(url: string): boolean {
  const password = URL_USER.exec(url)?.[1]?.split(":").findLast(Boolean);
  return isLiteral(password ?? "") || queryHoldsLiteral(url.split("?").slice(1).join("?"));
}

/** A refinement for headers, forms and bodies, at any depth. */
export function refuseLiterals(value: unknown, context: z.RefinementCtx, path: Path = []): void {
  if (typeof value !== "object" || value === null) return;
  for (const [name, child] of Object.entries(value)) {
    // As in a list of { key, value } pairs.
    const isLabel = name === "key" && "value" in value;
    if (typeof child === "string" && !isLabel && isCredentialName(name) && isLiteral(child)) {
      context.addIssue({ code: "custom", path: [...path, name], message: USE_A_REFERENCE });
    }
    refuseLiterals(child, context, [...path, Array.isArray(value) ? Number(name) : name]);
  }
}
