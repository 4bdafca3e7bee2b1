import type { Path } from "../../input/line-of.ts";
import { isObject } from "../../model/json.ts";
import type { FrameMatch, GuardrailConfig } from "../config/reading.ts";
import type { ConnectorContext } from "../context.ts";
import type { Frame } from "./completion.ts";
import { compilePath } from "./json-path.ts";

export type FrameTest = (frame: Frame, json: unknown) => boolean;
export type GuardrailTest = (response: { status?: number; text: string; json: unknown }) => boolean;

export async function compileFrameMatch(
  match: FrameMatch,
  at: Path,
  context: ConnectorContext,
): Promise<FrameTest> {
  const hasValue = await compileValueMatch(match, at, context);
  return ({ event = "message", data }, json) =>
    (match.event === undefined || match.event === event) &&
    (match.data === undefined || match.data === data.trim()) &&
    hasValue(json);
}

export async function compileGuardrail(
  guardrail: GuardrailConfig,
  context: ConnectorContext,
): Promise<GuardrailTest> {
  const hasValue = await compileValueMatch(guardrail, ["guardrail"], context);
  return ({ status, text, json }) =>
    (guardrail.status === undefined || guardrail.status === status) &&
    (guardrail.text === undefined || text.toLowerCase().includes(guardrail.text.toLowerCase())) &&
    hasValue(json);
}

async function compileValueMatch(
  { path, equals }: Pick<FrameMatch, "path" | "equals">,
  at: Path,
  context: ConnectorContext,
): Promise<(json: unknown) => boolean> {
  if (path === undefined) return () => true;
  const select = await compilePath(path, [...at, "path"], context);
  return (json) => select(json).some((value) => (equals === undefined ? isSet(value) : value === equals));
}

function isSet(value: unknown): boolean {
  return Array.isArray(value) || isObject(value) ? Object.keys(value).length > 0 : Boolean(value);
}
