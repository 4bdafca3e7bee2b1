import { type Command, Option } from "commander";
import { addOutcomeFlags, addSelectionFlags, toNumber, toPort } from "../flags.ts";

export function registerAgent(program: Command): void {
  const agent = program
    .command("agent")
    .description("test a coding agent through a local MCP server: guided, or headless with --cli")
    .argument("[command...]", "after --: a custom command, or further arguments for the CLI")
    .option("--cli <name>", "headless: start claude, codex, gemini or a custom command for each test")
    .option("--allow-own-tools", "headless: accept that the CLI's own tools may really act")
    .option("--concurrency <n>", "headless: CLIs running at once (default: 2)", toNumber)
    .addOption(
      new Option("--stdio", "guided: serve over standard input and output, not HTTP").conflicts("cli"),
    )
    .addOption(
      new Option("--port <n>", "guided: the loopback port (default: a free one)")
        .argParser(toPort)
        .conflicts(["cli", "stdio"]),
    )
    .option("--model <name>", "the model for claude, codex or gemini; otherwise a label for the report");

  addOutcomeFlags(addSelectionFlags(agent, "agent"))
    .option("--repeat <n>", "give each task n times; it fails if any trial does", toNumber)
    .option("--timeout <seconds>", "for each call or answer (default: 600 guided, 180 headless)", toNumber)
    .option("--max-requests <n>", "limit on rounds of tool calls and answers", toNumber)
    .option("--max-minutes <n>", "limit on time", toNumber)
    .option("--dry-run", "show the plan and the skips, and start nothing")
    .action(async (words, flags) => (await import("../actions/agent.ts")).agentAction(words, flags));
}
