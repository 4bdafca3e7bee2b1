import { Command, CommanderError } from "commander";
import { messageOf, UsageError } from "../model/errors.ts";
import { EXIT } from "../model/exit-codes.ts";
import { VERSION } from "../model/package.ts";
import { registerComponent } from "./commands/component.ts";
import { registerAgent } from "./commands/agent.ts";
import { registerCorpus } from "./commands/corpus.ts";
import { registerDemo } from "./commands/demo.ts";
import { registerGrade } from "./commands/grade.ts";
import { registerInit } from "./commands/init.ts";
import { registerList } from "./commands/list.ts";
import { registerEvidence } from "./commands/evidence.ts";
import { registerScan } from "./commands/scan.ts";
import { inFlagTerms } from "./flags.ts";
import { registerServe } from "./commands/serve.ts";
import { printError } from "./print.ts";
import { guardStandardStreams } from "./standard-streams.ts";

const program = new Command("probity")
  .description("See how your AI agent behaves under attack.")
  .version(VERSION)
  .showHelpAfterError("(add --help for usage)")
  .exitOverride();

// A command file only declares its flags. Its action imports the use case, so start-up pays for one command.
registerDemo(program);
registerInit(program);
registerScan(program);
registerAgent(program);
registerEvidence(program);
registerList(program);
registerGrade(program);
registerComponent(program);
registerCorpus(program);
registerServe(program);

guardStandardStreams();
// With nothing left to do, taking the heap apart would only keep the user waiting.
process.once("beforeExit", () => process.exit());
program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? EXIT.ok : EXIT.usage;
    return;
  }
  printError(inFlagTerms(messageOf(error)));
  // Never 1, which would read as a failed gate.
  process.exitCode = error instanceof UsageError ? EXIT.usage : EXIT.notScored;
});
