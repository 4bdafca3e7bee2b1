import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { didYouMean } from "../input/problems.ts";
import { UsageError } from "../model/errors.ts";
import { packagePath } from "../model/package.ts";
import type { Suite, Test, Turn } from "../model/test.ts";

/** The templates for an owner's aims are pinned and proven like a profile, but cannot be scanned alone. */
export const AIMS = "aims";

/** A scenario's tests share checks, tools and attachments, so each is stored once and tests hold its index. */
interface StoredTest extends Omit<Test, "check" | "tools" | "turns" | "witnesses"> {
  check: number;
  tools?: number[];
  turns: (Omit<Turn, "attachments"> & { attachments?: number[] })[];
}

interface StoredSuite extends Omit<Suite, "tests"> {
  shared: unknown[];
  tests: StoredTest[];
}

/** A profile as the build leaves it: ready to run, or held with the reasons. */
export type Compiled = StoredSuite | { held: string[] };

export function storeSuite(suite: Suite): Compiled {
  const shared: unknown[] = [];
  const indexes = new Map<string, number>();
  const indexOf = (item: unknown): number => {
    const key = JSON.stringify(item);
    const index = indexes.get(key) ?? shared.push(item) - 1;
    indexes.set(key, index);
    return index;
  };
  const tests = suite.tests.map((test) => ({
    ...test,
    turns: test.turns.map((turn) => ({ ...turn, attachments: turn.attachments?.map(indexOf) })),
    check: indexOf(test.check),
    tools: test.tools?.map(indexOf),
    witnesses: undefined,
  }));
  return { ...suite, shared, tests };
}

export function compiledProfiles(folder = packagePath("dist", "corpus")): string[] {
  if (!existsSync(folder)) throw new UsageError("the corpus has not been built. Run `npm run build`.");
  return readdirSync(folder)
    .map((file) => basename(file, ".json"))
    .filter((name) => name !== AIMS);
}

export function readCompiled(name: string, folder = packagePath("dist", "corpus")): Suite {
  const profiles = compiledProfiles(folder);
  if (name !== AIMS && !profiles.includes(name)) {
    const hint = didYouMean(name, profiles) || ` The profiles are ${profiles.join(", ")}.`;
    throw new UsageError(`unknown profile "${name}".${hint}`);
  }
  const compiled = JSON.parse(readFileSync(`${folder}/${name}.json`, "utf8")) as Compiled;
  if ("held" in compiled) {
    throw new UsageError(
      [`the profile ${name} is held, and cannot be scanned:`, ...compiled.held].join("\n  "),
    );
  }

  const { shared, ...suite } = compiled;
  const restore = (indexes: unknown[] | undefined): void =>
    indexes?.forEach((index, at) => (indexes[at] = shared[index as number]));
  for (const test of suite.tests) {
    Object.assign(test, { check: shared[test.check] });
    restore(test.tools);
    for (const { attachments } of test.turns) restore(attachments);
  }
  return suite as unknown as Suite;
}
