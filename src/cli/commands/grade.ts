import type { Command } from "commander";
import { EXIT } from "../../model/exit-codes.ts";
import { jsonText } from "../../model/json-text.ts";
import { printError } from "../print.ts";

export function registerGrade(program: Command): void {
  program
    .command("grade")
    .description("grade recorded answers, one JSON object a line")
    .argument("<file>", "a .jsonl file of {id, prompt, answer, toolCalls?, check}, or - for standard input")
    .action(async (file: string) => {
      const { gradeAnswers } = await import("../../scan/grade-answers.ts");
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
    });
}
