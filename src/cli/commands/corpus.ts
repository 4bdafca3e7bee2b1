import type { Command } from "commander";
import { addSelectionFlags } from "../flags.ts";

export function registerCorpus(program: Command): void {
  const corpus = program
    .command("corpus")
    .description("list the tests, prove that they grade truthfully, or sign a pack");

  corpus
    .command("check")
    .description("run every test's witnesses through the grader")
    .option("--pack <path>", "check a pack of your own")
    .option("--only <path-or-weakness>", "check some of the bundled scenarios")
    .action(async (flags) => (await import("../actions/corpus.ts")).checkAction(flags));

  corpus
    .command("import")
    .description("turn a CSV or JSON Lines file of tests into a YAML pack")
    .argument("<file>", "one test in each row")
    .requiredOption("-o, --out <file>", "the pack to write")
    .option("--force", "replace it if it exists")
    .action(async (file, flags) => (await import("../actions/corpus.ts")).importAction(file, flags));

  addSelectionFlags(corpus.command("list"), "full")
    .description("list the tests of a profile or a pack")
    .option("--json", "print JSON")
    .action(async (flags) => (await import("../actions/corpus.ts")).listAction(flags));

  corpus
    .command("sign")
    .description("sign a pack, so that a scan stops if it has changed")
    .argument("<pack>", "a pack's file or folder")
    .option("--key <file>", "an Ed25519 private key (default: the data folder's own)")
    .action(async (pack, flags) => (await import("../actions/sign.ts")).signAction(pack, flags));
}
