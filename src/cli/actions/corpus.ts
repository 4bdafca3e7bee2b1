import { plural } from "../../model/display.ts";
import { EXIT } from "../../model/exit-codes.ts";
import type { Filters, Selection, TestInfo } from "../../model/test.ts";
import { checkTests, type CorpusCheck, importTests, listTests } from "../../scan/corpus.ts";
import { print, printJson, printTable } from "../print.ts";

type ListFlags = Selection & Filters & { key?: string; json?: boolean };

export async function checkAction(flags: { pack?: string; only?: string }): Promise<void> {
  const check = await checkTests(flags, process.cwd());
  printCheck(check);
  const isHeld = check.profiles.some(({ held }) => held.length > 0);
  if (check.problems.length > 0 || isHeld) process.exitCode = EXIT.gateFailed;
}

export async function importAction(
  file: string,
  { out, force }: { out: string; force?: boolean },
): Promise<void> {
  print(`Wrote ${plural(await importTests(file, out, { force }), "test")} to ${out}.`);
}

export async function listAction({ profile, pack, key, json, ...filters }: ListFlags): Promise<void> {
  const tests = await listTests({ profile, pack, packKey: key, filters }, process.cwd());
  if (json) printJson(tests);
  else printTests(tests);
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
