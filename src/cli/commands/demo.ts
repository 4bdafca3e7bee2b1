import type { Command } from "commander";

export function registerDemo(program: Command): void {
  program
    .command("demo")
    .description("scan a scripted practice agent, with no key or network")
    .action(async () => (await import("../actions/demo.ts")).demoAction());
}
