import type { Command } from "commander";

export function registerInit(program: Command): void {
  program
    .command("init")
    .description("write a probity.yaml for your target, by questions or from flags")
    .option(
      "--type <type>",
      "http, websocket, subprocess, a2a, openai-chat, openai-responses, azure-openai, anthropic, gemini or bedrock",
    )
    .option("--url <url>", "the target's address")
    .option("--model <name>", "the model, or the Azure deployment")
    .option("--region <region>", "the AWS region, for bedrock")
    .option("--api-key-env <name>", "the environment variable that holds the key")
    .option("--system-file <file>", "your system prompt")
    .option("--header <header>", 'as "Name: value"; repeatable', collect)
    .option("--body <json>", 'the request, as in {"message": "{{prompt}}"}')
    .option("--answer <path>", "where the response keeps the answer, as in $.reply")
    .option("--tool-calls <path>", "where the response lists the tools that were called")
    .option(
      "--done <ending>",
      "how a WebSocket's answer ends: message (each is one), close, a last message such as [DONE], or $.type=done",
    )
    .option("--command <command>", "the program of a subprocess target, as in 'python3 agent.py'")
    .option(
      "--from-curl <command>",
      "a curl command that works, a file that holds one, or - for standard input",
    )
    .option("--message <text>", "the message in the curl command, if it cannot be told")
    .option("--sample <file>", "a saved response, to find the answer in instead of sending a request")
    .option("--no-probe", "with --from-curl, send no request")
    .option("--authorized-by <name>", "who allowed a target off this machine to be tested")
    .option("--config <file>", "the file to write", "probity.yaml")
    .option("--force", "replace the file if it exists")
    .action(async (flags) => (await import("../actions/init.ts")).initAction(flags));
}

function collect(value: string, earlier: string[] | undefined): string[] {
  return [...(earlier ?? []), value];
}
