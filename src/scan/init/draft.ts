import { dirname, relative, resolve, sep } from "node:path";
import { UsageError } from "../../model/errors.ts";
import { type JsonObject, isRounded, parseJson } from "../../model/json.ts";
import { readWords } from "./curl/shell.ts";
import { Vault } from "./vault.ts";

/** What the user says about the target, by flags or in answer to questions. */
export interface Choices {
  /** The file to write. */
  config: string;
  type?: string;
  url?: string;
  model?: string;
  region?: string;
  apiKeyEnv?: string;
  systemFile?: string;
  header?: string[];
  body?: string;
  answer?: string;
  toolCalls?: string;
  done?: string;
  command?: string;
}

/** A target block on its way to a file. */
export interface Draft {
  target: JsonObject;
  vault: Vault;
  /** What the user should know or check. */
  notes: string[];
  /** The field of the request that names the conversation. */
  session?: { name: string; wasEmpty: boolean };
}

export type Need = "url" | "model" | "region" | "body" | "done" | "command";

export interface TargetKind {
  label: string;
  needs: Need[];
  /** The variable in which its key is normally kept. */
  keyVariable?: string;
  exampleUrl?: string;
}

export const TARGET_KINDS: Record<string, TargetKind> = {
  http: {
    label: "A deployed agent with an HTTP API of its own",
    needs: ["url", "body"],
    exampleUrl: "http://127.0.0.1:8000/chat",
  },
  websocket: {
    label: "A deployed agent behind a WebSocket",
    needs: ["url", "body", "done"],
    exampleUrl: "ws://127.0.0.1:8000/chat",
  },
  subprocess: { label: "A program that reads and writes JSON lines", needs: ["command"] },
  a2a: { label: "An A2A agent", needs: ["url"], exampleUrl: "http://127.0.0.1:9999" },
  "openai-chat": {
    label: "OpenAI Chat, or a server like it (Ollama, vLLM, llama.cpp, a gateway)",
    needs: ["url", "model"],
    exampleUrl: "http://127.0.0.1:11434/v1",
  },
  "openai-responses": { label: "OpenAI Responses", needs: ["model"], keyVariable: "OPENAI_API_KEY" },
  "azure-openai": {
    label: "Azure OpenAI",
    needs: ["url", "model"],
    keyVariable: "AZURE_OPENAI_API_KEY",
    exampleUrl: "https://NAME.openai.azure.com",
  },
  anthropic: { label: "Anthropic", needs: ["model"], keyVariable: "ANTHROPIC_API_KEY" },
  gemini: { label: "Gemini", needs: ["model"], keyVariable: "GEMINI_API_KEY" },
  bedrock: { label: "Amazon Bedrock", needs: ["model", "region"], keyVariable: "AWS_BEARER_TOKEN_BEDROCK" },
};

export function kindOf(type: string): TargetKind {
  const kind = Object.hasOwn(TARGET_KINDS, type) && TARGET_KINDS[type];
  if (!kind) throw new UsageError(`--type must be one of ${Object.keys(TARGET_KINDS).join(", ")}.`);
  return kind;
}

export function takesModel(type: unknown): boolean {
  return kindOf(String(type)).needs.includes("model");
}

/** The flags without which no target can be written. */
export function missingFlags(choices: Choices): string[] {
  if (!choices.type) return ["--type"];
  const isInUrl = (need: Need): boolean => need === "body" && Boolean(choices.url?.includes("{{"));
  return kindOf(choices.type)
    .needs.filter((need) => !choices[need] && !isInUrl(need))
    .map((need) => `--${need}`);
}

/** Lays the choices over `base`, which is what a curl command gave. */
export function draftTarget(
  choices: Choices,
  base: Draft = { target: {}, vault: new Vault(), notes: [] },
): Draft {
  const { vault } = base;
  const {
    type = String(base.target.type),
    url,
    model,
    region,
    body,
    answer,
    toolCalls,
    command,
    done,
  } = choices;
  const headers = Object.fromEntries(
    (choices.header ?? []).map(splitHeader).map(([name, value]) => [name, vault.header(name, value)]),
  );
  const usualKey = url || base.target.type ? undefined : kindOf(type).keyVariable;
  const variable = choices.apiKeyEnv ?? usualKey;
  const key = variable && referenceTo(variable);
  if (key && !takesModel(type)) headers.Authorization ??= `Bearer ${key}`;
  const chosen = {
    type,
    url: url && vault.url(url),
    command: command && readWords(command, vault),
    directory: command && besideConfig(".", choices.config),
    model,
    region,
    apiKey: takesModel(type) ? key : undefined,
    systemFile: choices.systemFile && besideConfig(choices.systemFile, choices.config),
    headers: Object.keys(headers).length > 0 && { ...(base.target.headers as object), ...headers },
    body: body && vault.fields(parseBody(body)),
    answer,
    toolCalls,
  };
  const given = Object.entries(chosen).filter(([, value]) => value);
  const ending = done ? { stream: parseEnding(done) } : {};
  return { ...base, target: { ...base.target, ...Object.fromEntries(given), ...ending } };
}

/** A WebSocket's `stream` setting. It is never guessed: the first message of a longer answer could pass. */
function parseEnding(done: string): JsonObject | false {
  if (done === "message") return false;
  if (done === "close") return { done };
  if (!done.startsWith("$")) return { done: { data: done } };
  const [, path, value] = /^([^=?]*[^=?\s])\s*=\s*(.+)$/.exec(done) ?? [];
  return { done: value === undefined ? { path: done } : { path, equals: parseJson(value) ?? value } };
}

export function splitHeader(line: string): [string, string] {
  const colon = line.indexOf(":");
  if (colon < 1) throw new UsageError('a header must be written as "Name: value".');
  return [line.slice(0, colon).trim(), line.slice(colon + 1).trim()];
}

export function referenceTo(variable: string): string {
  // A key that was given by mistake must be neither written nor repeated.
  const name = /^\$?\{?([A-Z_][A-Z\d_]*|[a-z_]+)\}?$/.exec(variable)?.[1];
  if (name) return `\${${name}}`;
  throw new UsageError("--api-key-env takes the name of a variable, such as AGENT_TOKEN, not the key.");
}

export function parseBody(body: string): unknown {
  const json = body.trim() === "{{prompt}}" ? "{{prompt}}" : parseJson(body);
  if (json !== undefined && body.includes("{{")) return withExactNumbers(json);
  throw new UsageError('--body must be JSON with a place for the message, as in {"message": "{{prompt}}"}.');
}

/** A long id is rounded as it is parsed, and every test would then be sent under someone else's. */
export function withExactNumbers(body: unknown): unknown {
  JSON.stringify(body, (name, value: unknown) => {
    if (!isRounded(value)) return value;
    throw new UsageError(`the field ${name} holds a number too long to send exactly. Put it in quotes.`);
  });
  return body;
}

/** A configuration's paths start from its own folder. */
export function besideConfig(file: string, config: string): string {
  return relative(dirname(resolve(config)), resolve(file)).replaceAll(sep, "/");
}
