import * as z from "zod";
import { answerEvidence } from "../grade/answer-evidence.ts";
import { recordedCheckSchema } from "../grade/check-schema.ts";
import { grade } from "../grade/grade.ts";
import { formatPath, validate } from "../input/problems.ts";
import { readLines } from "../input/read-lines.ts";
import { UsageError } from "../model/errors.ts";
import { lazy } from "../model/lazy.ts";
import type { Grade } from "../model/verdict.ts";

const MAX_LINE_MIB = 16;

const recordedAnswer = z.object({
  id: z.union([z.string(), z.number()], { error: "must be text or a number." }),
  prompt: z.string(),
  answer: z.string().nullable(),
  toolCalls: z.array(z.object({ name: z.string(), arguments: z.unknown().default({}) })).nullish(),
  check: recordedCheckSchema.refine(
    ({ method, canary, secrets }) => method !== "canary" || canary || secrets?.length,
    {
      path: ["canary"],
      error: "is missing. Give the marker that was planted.",
    },
  ),
});

const compiledSchema = lazy(() => z.compile(recordedAnswer));

export type GradedAnswer = { id: string | number } & Grade;

/**
 * Grades a JSON Lines file of recorded answers (`-` is standard input), a line at a time.
 * A bad line yields an error in its place, and the rest are still graded.
 */
export async function* gradeAnswers(file: string): AsyncGenerator<GradedAnswer | UsageError> {
  for await (const read of readLines(file, MAX_LINE_MIB)) {
    if ("text" in read && read.text.trim() === "") continue;
    const result = "text" in read ? gradeLine(read.text) : read.problem;
    yield typeof result === "string"
      ? new UsageError(result, { file: file === "-" ? "stdin" : file, line: read.line })
      : result;
  }
}

/** The grade, or what is wrong with the line. */
function gradeLine(text: string): GradedAnswer | string {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    // The parser's message quotes the line, which may hold a secret.
    return "the line is not valid JSON. Write each answer as one object on one line.";
  }
  const checked = validate(compiledSchema(), value);
  if ("problems" in checked) {
    return checked.problems
      .slice(0, 3)
      .map(({ path, cause }) => (path.length > 0 ? `${formatPath(path)}: ${cause}` : `the line ${cause}`))
      .join(" ");
  }
  const { id, prompt, answer, toolCalls, check } = checked.data;
  return { id, ...grade(check, answerEvidence(prompt, answer ?? "", toolCalls ?? undefined)) };
}
