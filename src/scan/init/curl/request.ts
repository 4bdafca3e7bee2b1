import { parseArgs } from "node:util";
import { readText } from "../../../input/read-text.ts";
import { UsageError } from "../../../model/errors.ts";
import { escapeForUrl } from "../../../targets/template.ts";
import { splitHeader } from "../draft.ts";
import { type Invocation, literal } from "./shell.ts";

export const MAX_CURL_MIB = 1;

// Each with its short form, if it has one.
const TAKES_A_VALUE = `url url-query request:X header:H user:u cookie:b user-agent:A referer:e oauth2-bearer
  data:d data-raw data-binary data-ascii data-urlencode json form:F form-string upload-file:T config:K
  cacert cert:E key pass proxy:x proxy-user:U aws-sigv4 unix-socket resolve connect-to
  output:o write-out:w dump-header:D cookie-jar:c max-time:m connect-timeout retry retry-delay max-redirs`;
const FLAGS = "get:G insecure:k digest ntlm negotiate";
const OPTIONS = [
  [TAKES_A_VALUE, "string"],
  [FLAGS, "boolean"],
] as const;
// Leaving one of these out would send another request, or send it somewhere else.
const UNSUPPORTED =
  /^(?:form|form-string|upload-file|config|unix-socket|resolve|connect-to|digest|ntlm|negotiate)$/;
const AS_HEADERS: Record<string, string> = {
  cookie: "Cookie:",
  "user-agent": "User-Agent:",
  referer: "Referer:",
  "oauth2-bearer": "Authorization: Bearer",
};

export interface CurlRequest {
  url: string;
  method?: string;
  /** Their names are as written. */
  headers: [string, string][];
  data?: string;
  /** The last value of an option. A flag's is empty. */
  option: (name: string) => string | undefined;
}

/** Works out the request that curl would send. */
export function readRequest({ args, stdin }: Invocation): CurlRequest {
  const { given, positionals } = readOptions(args);
  const valuesOf = (names: RegExp, read: (value: string, name: string) => string): string[] =>
    given.filter(([name]) => names.test(name)).map(([name, value]) => read(value, name));
  const option = (name: string): string | undefined => given.findLast(([key]) => key === name)?.[1];

  const pieces = valuesOf(/^(?:data|json)/, (value, name) => readData(value, name, stdin));
  const inUrl = option("get") === undefined ? [] : pieces.splice(0);
  const query = [...inUrl, ...valuesOf(/^url-query$/, urlEncoded)].join("&");
  // With --aws-sigv4, -u gives the keys to sign with.
  const user = option("aws-sigv4") ? undefined : option("user");
  const url = withUser(findUrl(option("url"), positionals), user);
  const headers = given.flatMap(([name, value]): [string, string][] => {
    if (name === "cookie" && !value.includes("=") && !value.includes("${"))
      throw new UsageError("the curl command reads its cookies from a file. Give them as -b 'name=value'.");
    if (name === "header") return [splitHeader(value.replace(/^([\w-]+);$/, "$1:"))];
    return AS_HEADERS[name] ? [splitHeader(`${AS_HEADERS[name]} ${value}`)] : [];
  });
  return {
    url: query ? `${url}${url.includes("?") ? "&" : "?"}${query}` : url,
    method: option("request")?.toUpperCase(),
    headers,
    data: pieces.length > 0 ? pieces.join(option("json") === undefined ? "&" : "") : undefined,
    option,
  };
}

function readOptions(args: string[]): { given: [string, string][]; positionals: string[] } {
  const options = Object.fromEntries(
    OPTIONS.flatMap(([names, type]) =>
      names.split(/\s+/).map((entry) => {
        const [name = "", short] = entry.split(":");
        return [name, { type, ...(short && { short }) }];
      }),
    ),
  );
  const { tokens, positionals } = parseArgs({ args, options, strict: false, tokens: true });
  const given = tokens.flatMap((token): [string, string][] =>
    token.kind === "option" ? [[token.name, token.value ?? ""]] : [],
  );
  const [unsupported] = given.find(([name]) => UNSUPPORTED.test(name)) ?? [];
  if (unsupported) throw new UsageError(`curl's --${unsupported} has no equivalent in an http target.`);
  return { given, positionals };
}

function findUrl(named: string | undefined, positionals: string[]): string {
  // The value of an option that is not known here is among the positionals.
  const whole = positionals.filter((word) => /^(?:\w+:\/\/|\$\{)/.test(word));
  const [url, another] = named ? [named] : whole.length > 0 ? whole : positionals;
  if (!url || another) throw new UsageError("the curl command must have exactly one URL.");
  // Browsers escape brackets, which curl would take for a range.
  const address = url.replace(/\\([[\]{}])/g, "$1").split("#")[0] ?? "";
  return /^(?:\w+:\/\/|\$\{\w*(?:URL|URI|ENDPOINT|BASE)\w*\})/i.test(address) ? address : `http://${address}`;
}

export function withUser(url: string, user: string | undefined): string {
  if (user === undefined) return url;
  if (!url.includes("://")) throw new UsageError("with -u, write the URL out instead of using a variable.");
  const [name = "", ...password] = user.split(":");
  return url.replace("://", () => `://${percentEncoded(name)}:${percentEncoded(password.join(":"))}@`);
}

function readData(value: string, option: string, stdin: string | undefined): string {
  if (option === "data-urlencode") return urlEncoded(value);
  if (option === "data-raw" || !value.startsWith("@")) return value;
  if (value !== "@-") return literal(readText(value.slice(1), MAX_CURL_MIB)).trim();
  if (stdin === undefined) throw new UsageError("the curl command reads its body from a pipe. Use -d '…'.");
  return stdin.trim();
}

function urlEncoded(pair: string): string {
  const valueAt = pair.indexOf("=") + 1;
  return pair.slice(0, valueAt) + percentEncoded(pair.slice(valueAt));
}

/** References stay as they are. */
function percentEncoded(text: string): string {
  return text.replace(/(\$\{\w+\})|[^]/gu, (match, reference) => (reference ? match : escapeForUrl(match)));
}
