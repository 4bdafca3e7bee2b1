import type { ToolCall } from "../../model/evidence.ts";
import { asObject, asObjects, isObject, type JsonObject } from "../../model/json.ts";
import { toolCall } from "../../model/tool-call.ts";
import type { ToolCallsConfig } from "../config/reading.ts";
import type { ConnectorContext } from "../context.ts";
import type { Frame } from "./completion.ts";
import { compilePath, type Selector } from "./json-path.ts";
import { compileFrameMatch } from "./match.ts";

const NAME_KEYS = ["name", "toolName", "tool_name", "tool", "function"];
const ARGUMENT_KEYS = ["arguments", "args", "input", "parameters", "params", "toolInput", "tool_input"];
const OTHER_ARGUMENT_KEY = /(?:args|arguments|inputs?|param(?:eter)?s)$/i;
const NOT_ARGUMENTS = new Set([
  ...NAME_KEYS,
  "id",
  "type",
  "status",
  "result",
  "output",
  "observation",
  "response",
]);

/** The calls that a response reports, or `undefined` when it says nothing of them. An unread call has no name. */
export type ToolReportReader = (json: unknown, frame?: Frame) => ToolCall[] | undefined;

export async function compileToolReports(
  config: ToolCallsConfig,
  context: ConnectorContext,
): Promise<ToolReportReader> {
  const compile = async (key: "name" | "arguments"): Promise<Selector | undefined> =>
    config[key] === undefined ? undefined : compilePath(config[key], ["toolCalls", key], context);
  // Selecting the list itself tells an empty one from a missing one.
  const select = await compilePath(config.path.replace(/(?<!\.)\[\*\]$/, ""), ["toolCalls"], context);
  const selectName = await compile("name");
  const selectArguments = await compile("arguments");
  const applies = config.when && (await compileFrameMatch(config.when, ["toolCalls", "when"], context));

  function readCall(entry: unknown): ToolCall {
    if (typeof entry === "string") return { name: /^[\w.:/-]+$/.test(entry) ? entry : "", arguments: null };
    const outer = asObject(entry);
    const call =
      [outer.function, outer.functionCall, outer.function_call, outer.action].find(isObject) ?? outer;
    const names = selectName ? selectName(entry) : NAME_KEYS.map((key) => call[key]);
    const name = names.find((value) => typeof value === "string");
    const given = selectArguments?.(entry)[0] ?? argumentsOf(call);
    const read = toolCall(outer.id ?? outer.toolCallId, name, byName(given));
    return given === undefined ? { ...read, arguments: null } : read;
  }

  return (json, frame = { data: "" }) => {
    if (applies?.(frame, json) === false) return undefined;
    const found = select(json).filter((value) => value !== null);
    return found.length > 0 ? found.flat().map(readCall) : undefined;
  };
}

/** Under an unknown name, the arguments are somewhere in what is left of the entry. */
function argumentsOf(call: JsonObject): unknown {
  const keys = Object.keys(call);
  const key =
    ARGUMENT_KEYS.find((name) => name in call) ??
    keys.find((name) => OTHER_ARGUMENT_KEY.test(name) && isObject(call[name]));
  if (key) return call[key];
  const left = Object.entries(call).filter(([name]) => !NOT_ARGUMENTS.has(name));
  return left.length > 0 ? Object.fromEntries(left) : undefined;
}

/** Bedrock's agents list arguments as pairs, and Python frameworks keep them under `kwargs`. */
function byName(given: unknown): unknown {
  const { kwargs, ...rest } = asObject(given);
  if (isObject(kwargs)) return { ...rest, ...kwargs };
  const pairs = asObjects(given).filter((pair) => typeof pair.name === "string" && "value" in pair);
  const isPairs =
    Array.isArray(given) && pairs.length > 0 && new Set(pairs.map(({ name }) => name)).size === given.length;
  return isPairs ? Object.fromEntries(pairs.map(({ name, value }) => [name, value])) : given;
}
