import type { Command } from "commander";

export function registerList(program: Command): void {
  program
    .command("list")
    .description("list stored scans, newest first")
    .option("--json", "print JSON")
    .action(async (flags) => (await import("../actions/list.ts")).listAction(flags));
}
