import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import * as z from "zod";
import { UsageError } from "../model/errors.ts";
import type { Test } from "../model/test.ts";
import { AIMS } from "./compiled.ts";
import { hashTests } from "./hash.ts";
import { readData } from "./library.ts";
import { readPack } from "./pack.ts";
import { proveTest } from "./prove.ts";
import { readScenarios, scenarioFiles } from "./scenarios.ts";
import type { Entry } from "./source.ts";

const MAX_SHOWN = 5;

const profileSchema = z.strictObject({ tests: z.array(z.string()).min(1) });
const lockSchema = z.strictObject({ version: z.string(), profiles: z.record(z.string(), z.string()) });
export type Lock = z.infer<typeof lockSchema>;

export interface Profile {
  name: string;
  tests: Test[];
  hash: string;
  /** Why it is held, whatever the lock says. */
  faults: string[];
}

/** A corpus folder, read and proven. */
export interface Corpus {
  /** The scenarios' tests. */
  entries: Entry[];
  /** Files that could not be read. */
  errors: string[];
  /** Why each failing test fails. */
  failures: Map<Entry, string[]>;
  profiles: Profile[];
  lock: Lock;
}

export function lockFile(root: string): string {
  return join(root, "release.json");
}

export function failuresOf(entries: Entry[]): Map<Entry, string[]> {
  return new Map(
    entries.map((entry) => [entry, proveTest(entry)] as const).filter(([, causes]) => causes.length > 0),
  );
}

export function readCorpus(root: string): Corpus {
  const { entries, errors } = readScenarios(root, scenarioFiles(root));
  const aimed = readPack(join(root, "aims.yaml")).entries;
  const failures = failuresOf([...entries, ...aimed]);
  const byId = new Map(entries.map((entry) => [entry.test.id, entry]));

  const profileOf = (name: string, members: Entry[], faults: string[]): Profile => {
    const tests = members.map(({ test }) => test);
    for (const entry of members) if (failures.has(entry)) faults.push(`${entry.test.id} fails its check.`);
    return { name, tests, hash: hashTests(tests), faults };
  };
  const readProfile = (file: string): Profile => {
    const name = basename(file, ".yaml");
    try {
      const ids = readData(join(root, "profiles", file), profileSchema).data.tests;
      const faults = ids.filter((id) => !byId.has(id)).map((id) => `there is no test ${id}.`);
      if (new Set(ids).size < ids.length) faults.push("it lists a test twice.");
      return profileOf(
        name,
        ids.flatMap((id) => byId.get(id) ?? []),
        faults,
      );
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      return profileOf(name, [], [error.message]);
    }
  };

  const profiles = [
    ...readdirSync(join(root, "profiles")).sort().map(readProfile),
    profileOf(AIMS, aimed, []),
  ];
  return { entries, errors, failures, profiles, lock: readData(lockFile(root), lockSchema).data };
}

/** Why a profile cannot be scanned. Empty when it can. */
export function holdsOn({ name, hash, faults }: Profile, lock: Lock): string[] {
  if (faults.length > MAX_SHOWN)
    return [...faults.slice(0, MAX_SHOWN), `and ${faults.length - MAX_SHOWN} more.`];
  if (faults.length > 0 || lock.profiles[name] === hash) return faults;
  return [`its tests are not those that corpus v${lock.version} pins.`];
}
