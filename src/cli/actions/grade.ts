import { EXIT } from "../../model/exit-codes.ts";
import { jsonText } from "../../model/json-text.ts";
import { gradeAnswers } from "../../scan/grade-answers.ts";
import { printError } from "../print.ts";

export async function gradeAction(file: string): Promise<void> {
  // A write for each line would cost as much as grading it, so lines wait until the input pauses.
  const pending: string[] = [];
  const flush = (): void => void process.stdout.write(pending.splice(0).join(""));
  for await (const result of gradeAnswers(file)) {
    if (result instanceof Error) {
      printError(result.message);
      process.exitCode = EXIT.usage;
    } else if (pending.push(`${jsonText(result)}\n`) === 1) setImmediate(flush);
  }
  flush();
}
