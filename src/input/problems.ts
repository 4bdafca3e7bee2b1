import { closest, distance } from "fastest-levenshtein";
import type * as z from "zod";
import type { Path } from "./line-of.ts";

export interface Problem {
  path: Path;
  cause: string;
}

/** A hint such as ` Did you mean "prompt"?`, or nothing when no choice is near. */
export function didYouMean(word: string, choices: readonly string[]): string {
  if (choices.length === 0 || word.length > 100) return "";
  const nearest =
    choices.find((choice) => choice.toLowerCase() === word.toLowerCase()) ?? closest(word, choices);
  const isNear = distance(word.toLowerCase(), nearest.toLowerCase()) <= Math.max(2, word.length / 3);
  return isNear ? ` Did you mean "${nearest}"?` : "";
}

export function formatPath(path: Path): string {
  return path
    .map((step, at) => (typeof step === "number" ? `[${step}]` : `${at ? "." : ""}${String(step)}`))
    .join("");
}

/** Checks `value` against `schema`, and puts what is wrong in plain words that never repeat a value. */
export function validate<T>(schema: z.ZodType<T>, value: unknown): { data: T } | { problems: Problem[] } {
  // Most schemas run once, so generating code for them is a loss. A large input gets `z.compile`.
  const result = schema.safeParse(value, { error: describe, jitless: true });
  if (result.success) return { data: result.data };
  // A misspelt key also makes a required one go missing, so it is the better cause to lead with.
  const issues = result.error.issues.flatMap(intendedBranch);
  issues.sort((a, b) => Number(b.code === "unrecognized_keys") - Number(a.code === "unrecognized_keys"));
  return {
    problems: issues.map((issue) => ({
      path: issue.code === "unrecognized_keys" ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path,
      cause: issue.message,
    })),
  };
}

/** Of a union's branches, the one of the right type says what is really wrong. */
function intendedBranch(issue: z.core.$ZodIssue): z.core.$ZodIssue[] {
  if (issue.code !== "invalid_union") return [issue];
  const branch = issue.errors.find((errors) =>
    errors.some((e) => e.code !== "invalid_type" || e.path.length),
  );
  return (
    branch?.flatMap((inner) => intendedBranch({ ...inner, path: [...issue.path, ...inner.path] })) ?? [issue]
  );
}

const TYPE_NAMES: Record<string, string> = {
  string: "text (put it in quotes)",
  array: "a list",
  object: "a set of keys and values",
  record: "a set of keys and values",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
};

function describe(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === "unrecognized_keys") {
    const known = Object.keys((issue.inst as z.ZodObject | undefined)?.shape ?? {});
    return `unknown key.${didYouMean(issue.keys[0] ?? "", known) || ` The keys here are ${known.join(", ")}.`}`;
  }
  if (issue.input === undefined) return "is missing.";
  if (issue.code === "invalid_type") return `must be ${TYPE_NAMES[issue.expected] ?? issue.expected}.`;
  if (issue.code === "invalid_value") return `must be one of ${issue.values.join(", ")}.`;
  if (issue.code === "invalid_union" && Array.isArray(issue.options)) {
    return `must be one of ${issue.options.join(", ")}.`;
  }
  return undefined;
}
