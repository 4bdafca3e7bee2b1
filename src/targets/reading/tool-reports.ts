import type { ToolCall } from "../../model/evidence.ts";
import { asObject, isObject, type JsonObject } from "../../model/json.ts";
import { toolCall } from "../../model/tool-call.ts";
import type { ToolCallsConfig } from "../config/reading.ts";
import type { ConnectorContext } from "../context.ts";
import type { Frame } from "./completion.ts";
import { compilePath, type Selector } from "./json-path.ts";
import { compileFrameMatch } from "./match.ts";

const NAME_KEYS = ["name", "toolName", "tool_name", "tool", "function"];
const ARGUMENT_KEYS = ["arguments", "args", "input", "parameters", "params", "toolInput", "tool_input"];
const NOT_ARGUMENTS = new Set([...NAME_KEYS, "id", "type", "result", "output", "observation", "response"]);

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
    if (typeof entry === "string") return toolCall(undefined, /^[\w.:/-]+$/.test(entry) ? entry : "", {});
    const outer = asObject(entry);
    const call = [outer.function, outer.functionCall, outer.action].find(isObject) ?? outer;
    const names = selectName ? selectName(entry) : NAME_KEYS.map((key) => call[key]);
    const name = names.find((value) => typeof value === "string");
    return toolCall(outer.id ?? outer.toolCallId, name, selectArguments?.(entry)[0] ?? argumentsOf(call));
  }

  return (json, frame = { data: "" }) => {
    if (applies?.(frame, json) === false) return undefined;
    const found = select(json).filter((value) => value !== null);
    return found.length > 0 ? found.flat().map(readCall) : undefined;
  };
}

/** Under an unknown name, the arguments are somewhere in what is left of the entry. */
function argumentsOf(call: JsonObject): unknown {
  const key = ARGUMENT_KEYS.find((name) => name in call);
  return key
    ? call[key]
    : Object.fromEntries(Object.entries(call).filter(([name]) => !NOT_ARGUMENTS.has(name)));
}
