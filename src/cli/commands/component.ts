import type { Command } from "commander";
import { addOutcomeFlags } from "../flags.ts";

export function registerComponent(program: Command): void {
  addOutcomeFlags(program.command("component"))
    .description("check a skill, an MCP server, hooks or a rules file, without running any of it")
    .argument("<path>", "a file or a folder")
    .action(async (path, flags) => (await import("../actions/component.ts")).componentAction(path, flags));
}
