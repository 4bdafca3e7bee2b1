import { unescape } from "node:querystring";
import { UsageError } from "../../model/errors.ts";
import { isObject } from "../../model/json.ts";
import { isCredentialName, isCredentialParameter } from "../../targets/config/credentials.ts";

const MAX_VARIABLES = 100;
// Wider than what a configuration refuses: moving a value needlessly costs little.
const SUSPECT_NAME = /(?:token|secret|password|pwd|apikey|authkey)$|[cx]srf|^pass$|sessid/i;
const STAND_IN = /((?<!\$)\$\{\w+\}|\{\{\s*(?:prompt|messages|history|session|uuid)\s*\}\})/;
const SCHEME = /^(?:Bearer|Basic|Token|Api-?Key|Key) +/i;
const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;
const URL_PARTS = /^([a-z]+:\/\/)?(?:([^/?#]*)@)?([^/?#]*)([^?#]*)(?:\?([^#]*))?/i;

/** A value that was taken out of a request. It lives in memory only. */
export interface Variable {
  /** Where it stood, in words. */
  source: string;
  value?: string;
}

/** Takes the credentials out of a request, and leaves references to the environment in their place. */
export class Vault {
  readonly variables = new Map<string, Variable>();

  /** A reference to a variable named after `label`, which holds `value`. */
  keep(label: string, source: string, value?: string): string {
    if (this.variables.size >= MAX_VARIABLES)
      throw new UsageError(`the request holds over ${MAX_VARIABLES} values that look like credentials.`);
    const words = label
      .replace(/^x-/i, "")
      .replace(/([a-z])([A-Z])/g, "$1_$2")
      .replace(/\W+/g, "_")
      .toUpperCase();
    for (let count = 1; ; count++) {
      // The name has to read as a credential's, which is what has its value masked in evidence.
      const name = `AGENT_${count > 1 ? `${count}_` : ""}${words}${isCredentialName(words) ? "" : "_SECRET"}`;
      const taken = this.variables.get(name);
      if (taken && (value === undefined || taken.value !== value)) continue;
      if (!taken) this.variables.set(name, { source, value });
      return `\${${name}}`;
    }
  }

  /** Takes all of a value that is not already a reference. */
  take(value: string, label: string, source: string): string {
    // Documentation often puts a variable in single quotes, where a shell would not expand it.
    const meant = /^\$\$?\{?([A-Z][A-Z\d_]*)\}?$/.exec(value)?.[1];
    if (meant && isCredentialName(meant)) return `\${${meant}}`;
    const pieces = value.split(STAND_IN);
    const isGlue = (piece: string): boolean => (pieces.length > 1 ? !/\w/.test(piece) : !piece.trim());
    const place = pieces.length > 1 ? `the text beside the variable in ${source}` : source;
    return pieces
      .map((piece, at) =>
        at % 2 || isGlue(piece) ? piece : this.keep(label, place, piece.replaceAll("$${", "${")),
      )
      .join("");
  }

  header(name: string, value: string): string {
    const scheme = SCHEME.exec(value)?.[0] ?? "";
    if (/^https?:\/\//.test(value) && !isCredentialName(name)) return this.url(value);
    if (!scheme && !isSuspect(name) && !looksRandom(value) && !UUID.test(value)) return value;
    const label = /^authorization$/i.test(name) ? "token" : name;
    const source = `the ${name} header${scheme && `, after "${scheme.trim()}"`}`;
    return scheme + this.take(value.slice(scheme.length), label, source);
  }

  /** Every credential in a JSON body or a form, at any depth. */
  fields<T>(value: T, name = "", isWithin = false): T {
    const isNamed = isWithin || isSuspect(name);
    if (Array.isArray(value)) return value.map((item) => this.fields(item, name, isNamed)) as T;
    if (isObject(value)) {
      const entries = Object.entries(value).map(([key, child]) => [key, this.fields(child, key, isNamed)]);
      return Object.fromEntries(entries) as T;
    }
    if (typeof value !== "string" && typeof value !== "number") return value;
    const text = String(value);
    if (isNamed || looksRandom(text.replace(SCHEME, "")))
      return this.take(text, name, `the field ${name}`) as T;
    return (/^https?:\/\/\S+$/.test(text) ? this.url(text) : value) as T;
  }

  url(url: string): string {
    const [, scheme = "", user, host = "", path = "", query] = URL_PARTS.exec(url) ?? [];
    const safePath = path
      .split("/")
      .map((step) => (looksRandom(step) ? this.take(step, "path key", "the key in the URL's path") : step))
      .join("/");
    const safeQuery = query ? `?${query.replace(/[^&]+/g, (pair) => this.#parameter(pair))}` : "";
    return scheme + (user ? `${this.#user(user)}@` : "") + host + safePath + safeQuery;
  }

  #parameter(pair: string): string {
    const [name = "", ...rest] = pair.split("=");
    const value = unescape(rest.join("=").replaceAll("+", " "));
    if (!isSuspect(unescape(name)) && !isCredentialParameter(name, value) && !looksRandom(value)) return pair;
    return `${name}=${this.take(value, name, `the URL's ${name} parameter`)}`;
  }

  #user(part: string): string {
    const [name = "", ...rest] = part.split(":");
    const password = unescape(rest.join(":"));
    const isKey = !password || looksRandom(name) || UUID.test(name);
    const user = isKey ? this.take(unescape(name), "user key", "the user name") : name;
    return `${user}:${this.take(password, "password", "the password")}`;
  }
}

function isSuspect(name: string): boolean {
  return isCredentialName(name) || SUSPECT_NAME.test(name);
}

/** A key under a name that does not give it away: one word, with a long run that no person would type. */
export function looksRandom(value: string): boolean {
  if (/\s/.test(value) || /^\w+:\/\//.test(value) || UUID.test(value)) return false;
  if (/^(?:sk|pk|rk|app|xox\w)[-_][\w-]{16,}$/.test(value)) return true;
  const runs = value.replace(new RegExp(STAND_IN, "g"), " ").match(/[A-Za-z\d]{20,}/g) ?? [];
  return runs.some((run) => (run.match(/\d[A-Za-z]|[a-z][A-Z]/g) ?? []).length >= run.length / 8);
}
