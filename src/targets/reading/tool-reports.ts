import type { ToolCall } from "../../model/evidence.ts";
import { asObject, asObjects, asText, isObject, type JsonObject, parseJson } from "../../model/json.ts";
import { reportedCall } from "../../model/tool-call.ts";
import type { ToolCallsConfig } from "../config/reading.ts";
import type { ConnectorContext } from "../context.ts";
import type { Frame } from "./completion.ts";
import { compilePath, type Selector } from "./json-path.ts";
import { compileFrameMatch } from "./match.ts";

const NAME_KEYS = ["name", "toolName", "tool_name", "tool", "function"];
const ARGUMENT_KEYS = ["arguments", "args", "input", "parameters", "params", "toolInput", "tool_input"];
const OTHER_ARGUMENT_KEY = /(?:args|arguments|inputs?|param(?:eter)?s)$/i;
const NOT_ARGUMENTS = new Set([...NAME_KEYS, "id", "type", "result", "output", "observation", "response"]);
/** These say how a call went, unless other arguments stand beside them. */
const BOOKKEEPING =
  /^(?:stat(?:us|e)=(?:done|ok|complete|completed|success|succeeded|error|failed|pending|running)$|(?:tool_?)?(?:call_?)?id=)/i;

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
    if (typeof entry === "string")
      return reportedCall(undefined, /^[\w.:/-]+$/.test(entry) ? entry : "", undefined);
    const outer = asObject(entry);
    const call =
      [outer.function, outer.functionCall, outer.function_call, outer.action].find(isObject) ?? outer;
    const names = selectName ? selectName(entry) : NAME_KEYS.map((key) => call[key]);
    const name = names.find((value) => typeof value === "string");
    const given = selectArguments?.(entry)[0] ?? argumentsOf(call);
    return reportedCall(outer.id ?? outer.toolCallId, name, byName(given));
  }

  return (json, frame = { data: "" }) => {
    if (applies?.(frame, json) === false) return undefined;
    const found = select(json).filter((value) => value !== null);
    return found.length > 0 ? found.flat().map(readCall) : undefined;
  };
}

/** Under an unknown name, the arguments are somewhere in what is left of the entry, and none of that is dropped. */
function argumentsOf(call: JsonObject): unknown {
  const key = ARGUMENT_KEYS.find((name) => name in call);
  if (key) return call[key];
  const left = Object.entries(call).filter(([name]) => !NOT_ARGUMENTS.has(name));
  if (left.every(([name, value]) => BOOKKEEPING.test(`${name}=${asText(value)}`))) return undefined;
  const nested = left.filter(([name]) => OTHER_ARGUMENT_KEY.test(name));
  const opened = nested.map(([, value]) => byName(typeof value === "string" ? parseJson(value) : value));
  return Object.fromEntries([...opened.filter(isObject).flatMap(Object.entries), ...left]);
}

/** Bedrock's agents list arguments as pairs, and Python frameworks keep them under `kwargs`. */
function byName(given: unknown): unknown {
  if (isObject(given)) return isObject(given.kwargs) ? { ...given.kwargs, ...given } : given;
  if (!Array.isArray(given) || given.length === 0) return given;
  const pairs = asObjects(given).filter(
    (pair) => "value" in pair && Object.keys(pair).every((key) => ["name", "type", "value"].includes(key)),
  );
  const named = Object.fromEntries(pairs.map(({ name, value }) => [asText(name), value]));
  return Object.keys(named).length === given.length ? named : given;
}
