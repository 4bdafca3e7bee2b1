import type { Command } from "commander";

export function registerGrade(program: Command): void {
  program
    .command("grade")
    .description("grade recorded answers, one JSON object a line")
    .argument("<file>", "a .jsonl file of {id, prompt, answer, toolCalls?, check}, or - for standard input")
    .action(async (file) => (await import("../actions/grade.ts")).gradeAction(file));
}
