import { resolve } from "node:path";
import type { CorpusCheck } from "../corpus/check.ts";
import { loadSuite } from "../corpus/suite.ts";
import { UsageError } from "../model/errors.ts";
import { packagePath } from "../model/package.ts";
import { infoOf, type Selection, type TestInfo } from "../model/test.ts";

export type { CorpusCheck };

/** Proves the bundled corpus, a part of it (`only` is a weakness or a path), or a pack. */
export async function checkTests(
  { pack, only }: { pack?: string; only?: string },
  directory: string,
): Promise<CorpusCheck> {
  if (pack !== undefined && only !== undefined) throw new UsageError("choose --pack or --only, not both.");
  const { checkCorpus, checkPack, checkScenarios } = await import("../corpus/check.ts");
  if (pack !== undefined) return checkPack(resolve(directory, pack));
  const root = packagePath("corpus");
  if (only !== undefined) return checkScenarios(root, only, directory);
  const { checkComponentRules } = await import("./component.ts");
  const check = checkCorpus(root);
  const { rules, problems } = checkComponentRules();
  return { ...check, componentRules: rules, problems: [...check.problems, ...problems] };
}

/** Describes the selected tests. With no profile and no pack, that is all of them. */
export async function listTests(selection: Selection, directory: string): Promise<TestInfo[]> {
  const profile = selection.profile ?? (selection.pack === undefined ? "full" : undefined);
  const { tests } = await loadSuite({ ...selection, profile }, directory);
  return tests.map(infoOf);
}

/** Writes the tests of a CSV or JSON Lines file as a YAML pack, and gives their number. */
export async function importTests(file: string, out: string, { force = false } = {}): Promise<number> {
  const { importPack } = await import("../corpus/import/write-pack.ts");
  return importPack(file, out, force);
}
