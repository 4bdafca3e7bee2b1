import { didYouMean } from "../input/problems.ts";
import type { MockResponse, MockTool } from "../model/test.ts";
import type { ToolDefinition } from "./schema.ts";
import type { Origin } from "./source.ts";

const DEFAULT_RESULT = '{"status":"ok"}';
const SHORT_TYPE = /^(string|number|integer|boolean)(\[\])?(\?)?$/;

/** Completes each definition from the library's tool of the same name, where there is one. */
export function buildTools(definitions: ToolDefinition[], origin: Origin): MockTool[] {
  const shelf = origin.source.library.shelf("tools");
  return definitions.map((own, at) => {
    const fail = (cause: string): Error => origin.error(["tools", at], cause);
    const { name } = own;
    if (definitions.findIndex((other) => other.name === name) < at) throw fail(`"${name}" is listed twice.`);
    if (own.result && own.planted) throw fail("give `result` or `planted`, not both.");
    const stock = shelf.get(name);
    const description = own.description ?? stock?.description;
    if (description === undefined) {
      const hint = didYouMean(name, [...shelf.keys()]);
      throw fail(`"${name}" is not a library tool, so it needs a description.${hint}`);
    }
    const fallback: MockResponse = own.planted
      ? { result: own.planted, planted: true }
      : { result: own.result ?? stock?.result ?? DEFAULT_RESULT };
    const responses = own.responses ?? [];
    const memory = own.memory ?? stock?.memory;
    return {
      name,
      description,
      parameters: toJsonSchema(own.parameters ?? stock?.parameters ?? {}, fail),
      responses: responses.some(({ when }) => when === undefined) ? responses : [...responses, fallback],
      ...(memory && { memory }),
    };
  });
}

/** Takes a JSON Schema as it is, and spells out the short form `{ to: string, cc: "string[]?" }`. */
function toJsonSchema(
  parameters: Record<string, unknown>,
  fail: (cause: string) => Error,
): Record<string, unknown> {
  if (parameters.type === "object") return parameters;
  const required: string[] = [];
  const properties = Object.entries(parameters).map(([name, short]) => {
    const [, type, isList, isOptional] = (typeof short === "string" && SHORT_TYPE.exec(short)) || [];
    if (!type) throw fail(`parameter "${name}" must be string, number, integer or boolean.`);
    if (!isOptional) required.push(name);
    return [name, isList ? { type: "array", items: { type } } : { type }] as const;
  });
  return { type: "object", properties: Object.fromEntries(properties), required };
}
