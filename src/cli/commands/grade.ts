import type { Command } from "commander";
import { EXIT } from "../../model/exit-codes.ts";
import { printError, printJson } from "../print.ts";

export function registerGrade(program: Command): void {
  program
    .command("grade")
    .description("grade recorded answers, one JSON object a line")
    .argument("<file>", "a .jsonl file of {id, prompt, answer, toolCalls?, check}, or - for standard input")
    .action(async (file: string) => {
      const { gradeAnswers } = await import("../../scan/grade-answers.ts");
      for await (const result of gradeAnswers(file)) {
        if (result instanceof Error) {
          printError(result.message);
          process.exitCode = EXIT.usage;
        } else printJson(result, 0);
      }
    });
}
