import { parseDocument } from "../../input/document.ts";
import type { Path } from "../../input/line-of.ts";
import { isContainer } from "../../model/json.ts";
import { type Config, configSchema, type LoadedConfig } from "../../scan/config.ts";

// Lists of what is allowed, so that a type or setting added elsewhere stays closed until it is named here.
const words = (text: string): Set<string> => new Set(text.split(/\s+/));
const TYPES = words("http websocket a2a openai-chat openai-responses azure-openai anthropic gemini bedrock");
const SETTINGS = words(`target judge authorization protect controls prices profile filters concurrency rate
  timeout retries repeat limits failOn minCoverage`);
const TARGET_SETTINGS =
  words(`type url headers oauth method body form answer toolCalls guardrail stream session
  model apiKey system maxTokens temperature parameters capabilities apiVersion region aws protocols hello ready path`);

/** With these, a server that is authorized could pass the request on to one that is not. */
const HOST_HEADER = /^(?:(?:x-(?:forwarded-|original-)?)?host|forwarded)$/i;
/** Among these is the `path` of an A2A target, since one host may serve the agents of many owners. */
const ADDRESS_SETTING = /(?:^|\.)(?:type|url|tokenUrl|region|target\.path)$/i;

const REMEDY =
  "It would use the server's own programs, files or proxy, so only a probity.yaml on disk can set it.";

/** A configuration that came through the API: one that runs no command and names no file or proxy. */
export function parseMemberConfig(text: string): Omit<LoadedConfig, "directory"> {
  const document = parseDocument(text, "configuration", configSchema);
  const { data } = document;
  const allow = (value: object, allowed: Set<string>, at: Path): void => {
    const setting = Object.keys(value).find((key) => !allowed.has(key));
    if (setting !== undefined) throw document.errorAt([...at, setting], `is not available here. ${REMEDY}`);
  };
  const allowTarget = (target: Config["target"], at: Path): void => {
    if (!TYPES.has(target.type))
      throw document.errorAt([...at, "type"], `${target.type} is not available here. ${REMEDY}`);
    allow(target, TARGET_SETTINGS, at);
    const start =
      "session" in target && target.session && "start" in target.session ? target.session.start : undefined;
    const headers = { ...("headers" in target && target.headers), ...start?.headers };
    if (Object.keys(headers).some((name) => HOST_HEADER.test(name))) {
      throw document.errorAt([...at, "headers"], "cannot name a host. Only the one in url is authorized.");
    }
  };
  allow(data, SETTINGS, []);
  allowTarget(data.target, ["target"]);
  if (data.judge) allowTarget(data.judge.target, ["judge", "target"]);
  return document;
}

/** Changes whenever a secret could end up somewhere else: with any address, or any text that refers to one. */
export function routingOf(text: string, secrets: Record<string, string>): string {
  return routes(parseMemberConfig(text).data, secrets, []).sort().join();
}

function routes(value: unknown, secrets: Record<string, string>, path: Path): string[] {
  if (isContainer(value)) {
    return Object.entries(value).flatMap(([key, child]) => routes(child, secrets, [...path, key]));
  }
  const text = String(value);
  if (!ADDRESS_SETTING.test(path.join("."))) {
    return text.includes("${") ? [JSON.stringify([path, text])] : [];
  }
  // A secret can itself be an address.
  return [
    JSON.stringify([path, text, text.replace(/\$\{(\w+)\}/g, (_, name: string) => secrets[name] ?? "")]),
  ];
}
