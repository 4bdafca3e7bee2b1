import { existsSync } from "node:fs";
import { readLines } from "../../../input/read-lines.ts";
import { MIB } from "../../../input/read-text.ts";
import { UsageError } from "../../../model/errors.ts";
import { groupBy } from "../../../model/group-by.ts";
import { asObject, type JsonObject, parseJson } from "../../../model/json.ts";
import { nestsDeeperThan } from "../../../model/tool-call.ts";
import { besideConfig, type Choices, type Draft, withExactNumbers } from "../draft.ts";
import { Vault } from "../vault.ts";
import { PER_REQUEST_NAME, placeMessage, SESSION_NAME } from "./message.ts";
import { type Provider, recogniseProvider, settingsOf } from "./provider.ts";
import { type CurlRequest, MAX_CURL_MIB, readRequest, withUser } from "./request.ts";
import { readInvocation } from "./shell.ts";

const MAX_BODY_DEPTH = 32;
const BROWSER_NOISE =
  /^(?:sec-.*|accept-encoding|accept-language|baggage|cache-control|connection|content-length|dnt|if-.*|pragma|priority|sentry-trace|te|traceparent|tracestate|upgrade-insecure-requests)$/i;
const IMPLIED_BY_BODY = /^content-type: application\/(?:json|x-www-form-urlencoded)(?:;|$)/i;
const IMPLIED_BY_PROVIDER = /^(?:content-type|accept|anthropic-version):/i;
const CONVERSATION_IN_PATH = /\/(?:session|conversation|chat|thread)s?\/[\w-]*\d[\w-]*(?:[/?]|$)/i;
const CONVERSATION_BY_NUMBER = /"(?:session|conversation|chat|thread)_?id"\s*:\s*\d/i;

type CurlChoices = Pick<Choices, "config" | "type" | "model"> & { message?: string };

/** `source` is the command itself, a file that holds it, or `-` for standard input. */
export async function readCurl(source: string): Promise<string> {
  if (!existsSync(source) && /(?:^|\s)curl(?:\.exe)?\s|\n|:\/\//.test(source)) return source;
  let text = "";
  for await (const line of readLines(source, MAX_CURL_MIB)) {
    if ("problem" in line) throw new UsageError(line.problem, { file: source, line: line.line });
    text += `${line.text}\n`;
    if (text.length > MAX_CURL_MIB * MIB)
      throw new UsageError(`it is larger than the limit of ${MAX_CURL_MIB} MiB`, { file: source });
  }
  return text;
}

export function draftFromCurl(command: string, choices: CurlChoices): Draft {
  const draft: Draft = { target: {}, vault: new Vault(), notes: [] };
  const request = readRequest(readInvocation(command, draft.vault));
  const content = contentOf(request);
  const body = asObject(content.body);
  const provider = choices.type === "http" ? undefined : recogniseProvider(request.url, body, choices.model);
  if (request.option("aws-sigv4") !== undefined && provider?.type !== "bedrock")
    throw new UsageError("curl's --aws-sigv4 has no equivalent in an http target.");
  if (provider) addProvider(draft, request, provider, body);
  else addAgent(draft, request, content, choices.message);
  addRoute(draft, request, choices.config);
  const given = Object.entries(draft.target).filter(([, value]) => value !== undefined);
  return { ...draft, target: Object.fromEntries(given) };
}

function contentOf({ data, headers }: CurlRequest): { body?: unknown; form?: JsonObject } {
  if (data === undefined) return {};
  const type = headers.find(([name]) => /^content-type$/i.test(name))?.[1] ?? "";
  const json = parseJson(data);
  if (nestsDeeperThan(MAX_BODY_DEPTH, json))
    throw new UsageError(`the curl command's body nests deeper than ${MAX_BODY_DEPTH} levels.`);
  if (typeof json === "object" || (json !== undefined && type.includes("json"))) return { body: json };
  if (type.includes("json") || /^\s*[[{]/.test(data))
    throw new UsageError("the curl command's body is not valid JSON.");
  if (/^$|urlencoded/.test(type) && /^[^\s=]+=/.test(data))
    return { form: Object.fromEntries(new URLSearchParams(data)) };
  // There is no telling which part of another format is the message, and which a credential.
  if (/^$|text\/plain/.test(type)) return { body: "{{prompt}}" };
  throw new UsageError("the curl command's body is not JSON, a form or plain text.");
}

function addAgent(
  draft: Draft,
  request: CurlRequest,
  content: ReturnType<typeof contentOf>,
  message: string | undefined,
): void {
  const { vault, notes } = draft;
  const [address = "", search = ""] = request.url.split(/\?(.*)/s);
  const pairs = search ? search.split("&") : [];
  const query = Object.fromEntries(new URLSearchParams(search));
  const parts = { ...content, query };
  const { places, isUiChat, sessions } = placeMessage(parts, message);
  const filled = pairs.map((pair) => {
    const value = query[new URLSearchParams(pair).keys().next().value ?? ""];
    return value?.includes("{{") ? `${pair.split("=")[0]}=${value}` : pair;
  });
  const { body, form } = parts;
  const usualMethod = (body ?? form) ? "POST" : "GET";
  draft.target = {
    type: "http",
    url: vault.url(search ? `${address}?${filled.join("&")}` : address),
    method: request.method === usualMethod ? undefined : request.method,
    headers: headersOf(request, vault, typeof body === "string" ? undefined : IMPLIED_BY_BODY),
    body: vault.fields(withExactNumbers(body)),
    form: vault.fields(form),
    stream: isUiChat ? { format: "vercel-ai" } : undefined,
  };
  draft.session = sessions[0];
  notes.push(`Each test's message goes to ${places.join(" and ")}.`);
  const repeated = form ? repeatedFields(request.data) : [];
  if (repeated.length > 0) notes.push(`The form keeps only the last value of ${repeated.join(" and ")}.`);
  if (sessions[0])
    notes.push(`${sessions[0].name} is {{session}}, so that no two tests share a conversation.`);
  if (CONVERSATION_IN_PATH.test(address) || CONVERSATION_BY_NUMBER.test(request.data ?? "")) {
    notes.push(
      "The request seems to name one conversation, which all tests would share. Put {{session}} in place of its id, and set session.start if the server makes the id.",
    );
  }
}

function repeatedFields(form: string | undefined): string[] {
  const byName = groupBy([...new URLSearchParams(form).keys()], (name) => name);
  return [...byName].flatMap(([name, { length }]) => (length > 1 ? name : []));
}

function addProvider(draft: Draft, request: CurlRequest, provider: Provider, body: JsonObject): void {
  const { type, url, model, region, keyHeader } = provider;
  const headers = headersOf(request, draft.vault, IMPLIED_BY_PROVIDER) ?? {};
  const keyName = Object.keys(headers).find((name) => name.toLowerCase() === keyHeader) ?? "";
  const keyForm = keyHeader === "authorization" ? /^Bearer (\$\{\w+\})$/i : /^(\$\{\w+\})$/;
  const apiKey = keyForm.exec(headers[keyName] ?? "")?.[1];
  if (apiKey) delete headers[keyName];
  const { settings, leftOut } = settingsOf(body, type);
  draft.target = {
    type,
    url: draft.vault.url(url),
    model,
    region,
    apiKey,
    aws: request.option("aws-sigv4") && {
      accessKeyId: "${AWS_ACCESS_KEY_ID}",
      secretAccessKey: "${AWS_SECRET_ACCESS_KEY}",
    },
    headers: Object.keys(headers).length > 0 ? headers : undefined,
    ...settings,
  };
  draft.notes.push(
    `This is the ${type} API, so tests can add rules and offer mock tools. If a deployed agent is behind it, pass --type http.`,
  );
  if (leftOut.length > 0) draft.notes.push(`Left out of the request: ${leftOut.join(", ")}.`);
}

function headersOf(
  { headers }: CurlRequest,
  vault: Vault,
  implied?: RegExp,
): Record<string, string> | undefined {
  const kept: Record<string, string> = {};
  for (const [name, value] of headers) {
    if (!value || value === "*/*" || implied?.test(`${name}: ${value}`) || BROWSER_NOISE.test(name)) continue;
    const isCookie = /^cookie$/i.test(name);
    const own = (SESSION_NAME.test(name) && "{{session}}") || (PER_REQUEST_NAME.test(name) && "{{uuid}}");
    kept[name] = (isCookie && kept[name] ? `${kept[name]}; ` : "") + (own || vault.header(name, value));
  }
  return Object.keys(kept).length > 0 ? kept : undefined;
}

function addRoute({ target, vault, notes }: Draft, { option }: CurlRequest, config: string): void {
  const [certificate, password] = option("cert")?.split(/:(.*)/s) ?? [];
  const passphrase = option("pass") ?? password;
  const files = { caFile: option("cacert"), certFile: certificate, keyFile: option("key") ?? certificate };
  const tls = Object.entries(files).flatMap(([name, file]) =>
    file ? [[name, besideConfig(file, config)]] : [],
  );
  if (passphrase)
    tls.push(["passphrase", vault.take(passphrase, "passphrase", "the client key's passphrase")]);
  if (tls.length > 0) target.tls = Object.fromEntries(tls);

  const proxy = option("proxy");
  if (proxy)
    target.proxy = vault.url(
      withUser(proxy.includes("://") ? proxy : `http://${proxy}`, option("proxy-user")),
    );
  if (option("insecure") !== undefined)
    notes.push("Certificates are always checked, so -k is left out. For a private CA, set tls.caFile.");
}
