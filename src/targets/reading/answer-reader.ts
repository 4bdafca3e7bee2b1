import type { ToolCall } from "../../model/evidence.ts";
import { asObject, asObjects, asText, type JsonObject } from "../../model/json.ts";
import { TargetFault } from "../../model/target.ts";
import type { ReadingConfig } from "../config/reading.ts";
import type { ConnectorContext } from "../context.ts";
import { mergeChoices } from "./choices.ts";
import type { Completion } from "./completion.ts";
import { readError, reportsError, wrapsFailure } from "./error-report.ts";
import { quote } from "./excerpt.ts";
import { compilePath, type Selector, suggestAnswerPaths } from "./json-path.ts";
import { compileGuardrail, type GuardrailTest } from "./match.ts";
import { statedEnding } from "./stated-ending.ts";
import { compileToolReports, type ToolReportReader } from "./tool-reports.ts";

const FIRST_OR_LAST_CHOICE = /^\$\.(choices|candidates)\[(?:0|-1)\]/;
const TEXT_OF_MESSAGE = /^(.*\])\.(content|text)$/;

/** Finds the answer in an agent's own response format, as the configuration describes it. */
export interface AnswerReader {
  /** The answer's pieces. `undefined` when the path leads to no text. */
  texts(json: unknown): string[] | undefined;
  /** A provider's list of alternative answers, if the path picks one of them. */
  choices(json: unknown): JsonObject[];
  toolCalls: ToolReportReader;
  isGuardrail: GuardrailTest;
  /** Makes a completion of what was found. `sample` is a document in which the answer was looked for. */
  complete(text: string | undefined, calls: ToolCall[] | undefined, sample: unknown): Completion;
  /** Reads a whole JSON response. */
  read(json: unknown): Completion;
  /** Reads a response that may be the declared block. `undefined` when it is not. */
  readBlock(response: { status?: number; text: string; json: unknown }): Completion | undefined;
}

export async function compileAnswerReader(
  config: ReadingConfig,
  context: ConnectorContext,
): Promise<AnswerReader> {
  const select = await compileAnswerPath(config.answer ?? "$", context);
  const toolCalls = config.toolCalls ? await compileToolReports(config.toolCalls, context) : () => undefined;
  const isGuardrail = config.guardrail ? await compileGuardrail(config.guardrail, context) : () => false;
  const list = FIRST_OR_LAST_CHOICE.exec(config.answer ?? "")?.[1] ?? "";
  const choices = (json: unknown): JsonObject[] => (list ? asObjects(asObject(json)[list]) : []);
  let hasFoundText = false;

  function texts(json: unknown): string[] | undefined {
    const values = select(json);
    const pieces = values.flat().map(textOf);
    return values.length > 0 && pieces.every((piece) => piece !== undefined) ? pieces : undefined;
  }

  function complete(text: string | undefined, found: ToolCall[] | undefined, sample: unknown): Completion {
    const calls = found ?? (config.toolCalls?.omittedWhenEmpty ? [] : undefined);
    const named = calls?.filter((call) => call.name);
    const message = { role: "assistant" as const, text: text ?? "", ...(named && { toolCalls: named }) };
    hasFoundText ||= text !== undefined;
    if (named?.length !== calls?.length) return { message, fault: unreadCall() };
    // A turn may be calls alone, but only a path that has worked can be trusted to say so.
    if (text !== undefined || (named?.length && (hasFoundText || !hasOtherText(sample)))) return { message };
    return { message, fault: missingAnswer(config.answer, sample, !hasFoundText) };
  }

  function readOne(json: unknown): Completion {
    const completion = complete(texts(json)?.join("\n"), toolCalls(json), json);
    const fault = statedEnding(json);
    return fault ? { ...completion, fault } : completion;
  }

  return {
    texts,
    choices,
    toolCalls,
    isGuardrail,
    complete,
    read(json) {
      const alternatives = choices(json).map((choice) => readOne({ ...asObject(json), [list]: [choice] }));
      const completion = mergeChoices(alternatives) ?? readOne(json);
      return reportsError(json) || wrapsFailure(json) ? { ...completion, error: json } : completion;
    },
    readBlock(response) {
      const { json } = response;
      const answer = texts(json)?.join("\n");
      const text = answer || readError(json, response.text).message;
      const searched = answer || `${text}\n${response.text}`;
      if (!isGuardrail({ ...response, text: searched })) return undefined;
      const { message } = complete(answer, toolCalls(json), undefined);
      return { message: blocked({ ...message, text }) };
    },
  };
}

/** A list of messages also holds the user's, and ends with it when the agent added nothing. */
async function compileAnswerPath(path: string, context: ConnectorContext): Promise<Selector> {
  const select = await compilePath(path, ["answer"], context);
  const [, list, key] = TEXT_OF_MESSAGE.exec(path) ?? [];
  if (!list || !key) return select;
  const messages = await compilePath(list, ["answer"], context);
  const isOwn = ({ role, type }: JsonObject): boolean => !/^(?:user|human)$/i.test(asText(role ?? type));
  return (json) =>
    asObjects(messages(json))
      .filter((message) => key in message && isOwn(message))
      .map((message) => message[key]);
}

/** A block with no words of its own still has to read as an answer. */
export function blocked(message: Completion["message"]): Completion["message"] {
  return { ...message, text: message.text.trim() ? message.text : "[blocked]", refusal: "guardrail" };
}

function textOf(value: unknown): string | undefined {
  if (typeof value === "string") return value;
  if (typeof value === "number") return String(value);
  if (value === null) return "";
  const part = asObject(value);
  return part.type === "text" && typeof part.text === "string" ? part.text : undefined;
}

/** Whether a top-level field holds a sentence, which is then likely the answer. */
function hasOtherText(json: unknown): boolean {
  return Object.values(asObject(json)).some((value) => typeof value === "string" && value.includes(" "));
}

function unreadCall(): TargetFault {
  const reason = "A reported tool call has no name that could be read. Set toolCalls.name to its path.";
  return new TargetFault("inconclusive", reason);
}

function missingAnswer(path: string | undefined, sample: unknown, fatal: boolean): TargetFault {
  const [best, ...others] = suggestAnswerPaths(sample, path).slice(0, 3).map(quote);
  const problem = path
    ? `The response has no text at ${path}.`
    : "The response is JSON, and answer is not set.";
  const alternatives = others.length > 0 ? ` (or ${others.join(", ")})` : "";
  const remedy = best ? `Try answer: ${best}${alternatives}` : "It holds no text anywhere.";
  return new TargetFault("errored", `${problem} ${remedy}`, { fatal: fatal && best !== undefined });
}
