import type { JsonValue } from "jsonpath-rfc9535";
import type { Path } from "../../input/line-of.ts";
import { formatPath } from "../../input/problems.ts";
import { ranOutOfTime, timeLimit } from "../../input/time-limit.ts";
import { clockMs } from "../../model/clock.ts";
import { isContainer, isObject } from "../../model/json.ts";
import { TargetFault } from "../../model/target.ts";
import type { ConnectorContext } from "../context.ts";

const PLAIN_PATH = /^\$(?:\.[\w-]+|\[-?\d+\])*$/;
/** Filters, unions and repeated descents: with any of them, time can grow much faster than the response. */
const MAY_RUN_AWAY = /[?,]|\.\..*\.\./s;
const MAX_BUSY_MS = 2000;
const ANSWER_NAMES = /(?:answer|reply|text|content|output|response|message|result|completion)[\w"\]]*$/i;
/** Half a surrogate pair, which no JSONPath can name. */
const UNWRITABLE = /\p{Surrogate}/u;
const SEARCH = { depth: 8, values: 2000 };

/** Every value at a path. */
export type Selector = (json: unknown) => unknown[];

/** Most paths are a chain of names, which needs no JSONPath engine. */
export async function compilePath(
  expression: string,
  at: Path,
  context: ConnectorContext,
): Promise<Selector> {
  if (PLAIN_PATH.test(expression)) {
    const steps = expression.match(/[\w-]+/g) ?? [];
    return (json) => {
      const value = steps.reduce(child, json);
      return value === undefined ? [] : [value];
    };
  }
  const { query } = await import("jsonpath-rfc9535");
  const run = (json: unknown): unknown[] => (json === undefined ? [] : query(json as JsonValue, expression));
  const select = MAY_RUN_AWAY.test(expression) ? bounded(run, at) : run;
  try {
    select({});
  } catch {
    throw context.errorAt(at, "is not a valid JSONPath. Examples: $.reply, $.messages[-1].text, $[*].text.");
  }
  return select;
}

/**
 * The library matches with a backtracking engine, and takes no other. The time is counted until the event
 * loop next turns, so that a burst of events shares one allowance. A path that has spent it is never run again.
 */
function bounded(select: Selector, at: Path): Selector {
  const within = timeLimit();
  let busyMs = 0;
  let isSpent = false;
  return (json) => {
    if (busyMs === 0) setImmediate(() => (busyMs = 0));
    const start = clockMs();
    try {
      if (!isSpent && busyMs < MAX_BUSY_MS) return within(() => select(json), MAX_BUSY_MS - busyMs);
    } catch (error) {
      if (!ranOutOfTime(error)) throw error;
    } finally {
      busyMs += clockMs() - start;
    }
    isSpent = true;
    const reason = `The JSONPath in ${formatPath(at)} took over ${MAX_BUSY_MS / 1000} s. Simplify its filter or regular expression.`;
    throw new TargetFault("errored", reason, { fatal: true });
  };
}

function child(value: unknown, step: string): unknown {
  if (Array.isArray(value)) return /^-?\d+$/.test(step) ? value.at(Number(step)) : undefined;
  return isObject(value) && Object.hasOwn(value, step) ? value[step] : undefined;
}

/** The paths of a document's texts, the likeliest answer first. Those below `near` lead. */
export function suggestAnswerPaths(json: unknown, near?: string): string[] {
  const texts: { path: string; rank: number }[] = [];
  const pending = [{ value: json, path: "$", depth: 0 }];
  for (const { value, path, depth } of pending) {
    if (typeof value === "string" && value.trim()) {
      const isNear = near !== undefined && (path.startsWith(`${near}.`) || path.startsWith(`${near}[`));
      const rank = 4 * Number(isNear) + 2 * Number(ANSWER_NAMES.test(path)) + Number(value.includes(" "));
      texts.push({ path, rank });
    }
    if (!isContainer(value) || depth === SEARCH.depth) continue;
    for (const [step, next] of stepsOf(value).slice(0, SEARCH.values - pending.length)) {
      pending.push({ value: next, path: path + step, depth: depth + 1 });
    }
  }
  return texts.sort((a, b) => b.rank - a.rank).map(({ path }) => path);
}

function stepsOf(value: object): [string, unknown][] {
  // In a list of messages, the answer is the last.
  if (Array.isArray(value)) return [[value.length > 1 ? "[-1]" : "[0]", value.at(-1)]];
  return Object.entries(value)
    .filter(([key]) => key.length <= 60 && !UNWRITABLE.test(key))
    .map(([key, next]) => [/^[A-Za-z_]\w*$/.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`, next]);
}
