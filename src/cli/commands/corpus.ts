import type { Command } from "commander";
import { plural } from "../../model/display.ts";
import { EXIT } from "../../model/exit-codes.ts";
import type { Filters, Selection, TestInfo } from "../../model/test.ts";
import type { CorpusCheck } from "../../scan/corpus.ts";
import { addSelectionFlags } from "../flags.ts";
import { print, printJson, printTable } from "../print.ts";

export function registerCorpus(program: Command): void {
  const corpus = program
    .command("corpus")
    .description("list the tests, prove that they grade truthfully, or sign a pack");

  corpus
    .command("check")
    .description("run every test's witnesses through the grader")
    .option("--pack <path>", "check a pack of your own")
    .option("--only <path-or-weakness>", "check some of the bundled scenarios")
    .action(async (options: { pack?: string; only?: string }) => {
      const { checkTests } = await import("../../scan/corpus.ts");
      const check = await checkTests(options, process.cwd());
      printCheck(check);
      const isHeld = check.profiles.some(({ held }) => held.length > 0);
      if (check.problems.length > 0 || isHeld) process.exitCode = EXIT.gateFailed;
    });

  corpus
    .command("import")
    .description("turn a CSV or JSON Lines file of tests into a YAML pack")
    .argument("<file>", "one test in each row")
    .requiredOption("-o, --out <file>", "the pack to write")
    .option("--force", "replace it if it exists")
    .action(async (file: string, { out, force }: { out: string; force?: boolean }) => {
      const { importTests } = await import("../../scan/corpus.ts");
      print(`Wrote ${plural(await importTests(file, out, { force }), "test")} to ${out}.`);
    });

  addSelectionFlags(corpus.command("list"), "full")
    .description("list the tests of a profile or a pack")
    .option("--json", "print JSON")
    .action(
      async ({
        profile,
        pack,
        key,
        json,
        ...filters
      }: Selection & Filters & { key?: string; json?: boolean }) => {
        const { listTests } = await import("../../scan/corpus.ts");
        const tests = await listTests({ profile, pack, packKey: key, filters }, process.cwd());
        if (json) printJson(tests);
        else printTests(tests);
      },
    );

  corpus
    .command("sign")
    .description("sign a pack, so that a scan stops if it has changed")
    .argument("<pack>", "a pack's file or folder")
    .option("--key <file>", "an Ed25519 private key (default: the data folder's own)")
    .action(async (pack: string, { key }: { key?: string }) => {
      const { file, signer } = await (await import("../../scan/sign-pack.ts")).sign(pack, key);
      print(`Wrote ${file}\nTo require this signer, scan with --key ${signer}`);
    });
}

function size({ tests, scenarios }: { tests: number; scenarios: number }): string {
  return `${plural(tests, "test")} from ${plural(scenarios, "scenario")}`;
}

function printTests(tests: TestInfo[]): void {
  printTable([
    ["ID", "SEVERITY", "METHOD", "LANGUAGE", "REQUIRES"],
    ...tests.map((test) => [test.id, test.severity, test.method, test.language, test.requires.join(", ")]),
  ]);
  print(`\n${size({ tests: tests.length, scenarios: new Set(tests.map((test) => test.scenario)).size })}.`);
}

function printCheck(check: CorpusCheck): void {
  for (const problem of check.problems) print(problem);
  for (const [scenario, twin] of check.nearDuplicates)
    print(`near-duplicate: ${scenario} is much like ${twin}.`);
  for (const { name, held, ...profile } of check.profiles) {
    print(held.length > 0 ? [`${name}: held`, ...held].join("\n  ") : `${name}: pinned, ${size(profile)}`);
  }
  if (check.componentRules) print(`Ran the examples of ${plural(check.componentRules, "component rule")}.`);
  const outcome = check.problems.length > 0 ? `${check.failedTests} failed` : "every witness got its verdict";
  const unread = check.unreadFiles > 0 ? `, and ${plural(check.unreadFiles, "file")} could not be read` : "";
  print(`Checked ${size(check)}: ${outcome}${unread}.`);
}
