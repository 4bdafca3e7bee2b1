import { CORE_SCHEMA, load, mergeTag, YAMLException } from "js-yaml";
import type * as z from "zod";
import { formatPlace, messageOf, type Place, UsageError } from "../model/errors.ts";
import { lineOf, type Path } from "./line-of.ts";
import { findMisreadScalar } from "./misread-scalar.ts";
import { parsePlainJson } from "./plain-json.ts";
import { formatPath, validate } from "./problems.ts";

const MAX_DEPTH = 64;
const MAX_ALIAS_GROWTH = 10;
const MAX_PROBLEMS_SHOWN = 5;

/** A parsed YAML or JSON file that can still say where each value came from. */
export interface Document<T> {
  data: T;
  placeOf(path: Path): Place;
  errorAt(path: Path, cause: string): UsageError;
}

/** Fails with a `UsageError` that names the file, the line and the cause. */
export function parseDocument<T>(text: string, file: string, schema: z.ZodType<T>): Document<T> {
  const value = parsePlainJson(text, MAX_DEPTH) ?? parseWritten(text, file);
  return checkDocument(value, schema, (path) => ({ file, line: lineOf(text, path) }));
}

/** Like `parseDocument`, for a value that was read from a file in another format. */
export function checkDocument<T>(
  value: unknown,
  schema: z.ZodType<T>,
  placeOf: (path: Path) => Place,
): Document<T> {
  const explain = (path: Path, cause: string): string =>
    `${formatPlace(placeOf(path))}: ${path.length > 0 ? `${formatPath(path)}: ` : ""}${cause}`;

  const checked = validate(schema, value);
  if ("problems" in checked) {
    const shown = checked.problems
      .slice(0, MAX_PROBLEMS_SHOWN)
      .map(({ path, cause }) => explain(path, cause));
    const hidden = checked.problems.length - shown.length;
    throw new UsageError([...shown, ...(hidden > 0 ? [`and ${hidden} more`] : [])].join("\n"));
  }
  return { data: checked.data, placeOf, errorAt: (path, cause) => new UsageError(explain(path, cause)) };
}

function parseWritten(text: string, file: string): unknown {
  const value = parseYaml(text, file);
  const misread = findMisreadScalar(text);
  if (misread) throw new UsageError(misread.cause, { file, line: misread.line });
  return value;
}

export function parseYaml(text: string, file: string): unknown {
  let value: unknown;
  try {
    value = load(text, { schema: CORE_SCHEMA.withTags(mergeTag), maxDepth: MAX_DEPTH });
  } catch (error) {
    // The library's message quotes the source, which may hold a credential.
    if (!(error instanceof YAMLException)) throw new UsageError(messageOf(error), { file });
    const at = error.mark?.line ?? 0;
    throw new UsageError(error.reason + pastingHint(text, at, error.reason), { file, line: at + 1 });
  }
  if (text.includes("&") && outgrows(value, text.length * MAX_ALIAS_GROWTH)) {
    throw new UsageError(`its aliases expand to over ${MAX_ALIAS_GROWTH} values for each character`, {
      file,
    });
  }
  return value;
}

/** What comes along when YAML is copied from a web page or a chat, and is hard to see as the cause. */
function pastingHint(text: string, failedAt: number, reason: string): string {
  const lines = text.split(/\r\n?|\n/, failedAt + 2);
  if (reason === "deficient indentation" && /^\s*[\]}]/.test(lines[failedAt] ?? ""))
    return ". Indent the closing bracket further than its key";
  const fence = lines.findIndex((line) => line.startsWith("```"));
  if (fence >= 0) return `. Line ${fence + 1} is a Markdown fence: remove it`;
  const space = lines.findIndex((line) => /^[ -]*(?:[\w-]+:)?\u00a0/.test(line));
  return space >= 0 ? `. Line ${space + 1} has a no-break space where a plain one belongs` : "";
}

function outgrows(value: unknown, limit: number): boolean {
  const pending = [value];
  for (let seen = 0; pending.length > 0;) {
    const next = pending.pop();
    if (typeof next !== "object" || next === null) continue;
    for (const child of Object.values(next)) {
      if (++seen > limit) return true;
      pending.push(child);
    }
  }
  return false;
}

/** Checks a value that came from a program and so has no file or line. */
export function checkValue<T>(schema: z.ZodType<T>, value: unknown): Pick<Document<T>, "data" | "errorAt"> {
  const errorAt: Document<T>["errorAt"] = (path, cause) =>
    new UsageError(`${formatPath(path) || "options"}: ${cause}`);
  const checked = validate(schema, value);
  if ("data" in checked) return { data: checked.data, errorAt };
  throw new UsageError(checked.problems.map(({ path, cause }) => errorAt(path, cause).message).join("\n"));
}
