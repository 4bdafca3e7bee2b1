import { basename, dirname, resolve, sep } from "node:path";
import { formatPlace, UsageError } from "../model/errors.ts";
import { AIMS } from "./compiled.ts";
import { nearDuplicates } from "./near-duplicates.ts";
import { readPack } from "./pack.ts";
import { failuresOf, holdsOn, readCorpus } from "./profiles.ts";
import { readScenarios, scenarioFiles } from "./scenarios.ts";
import type { Entry } from "./source.ts";

/** Finding a line means reading the file again, so a long list stops here. */
const MAX_DESCRIBED = 50;

export interface CorpusCheck {
  tests: number;
  scenarios: number;
  failedTests: number;
  unreadFiles: number;
  /** How many rules of `probity component` had their examples run. */
  componentRules?: number;
  /** Unreadable files and untruthful tests, each with its file and line. */
  problems: string[];
  nearDuplicates: [string, string][];
  /** `held` says why a profile cannot be scanned. */
  profiles: { name: string; tests: number; scenarios: number; held: string[] }[];
}

export function checkPack(path: string): CorpusCheck {
  const { entries } = readPack(path);
  return summarise(entries, [], failuresOf(entries));
}

/** Checks the scenarios of one weakness, or those at a path, and no profile. */
export function checkScenarios(root: string, only: string, directory: string): CorpusCheck {
  const path = resolve(directory, only);
  const files = scenarioFiles(root).filter(
    (file) => basename(dirname(file)) === only || file === path || file.startsWith(path + sep),
  );
  if (files.length === 0)
    throw new UsageError(`"${only}" is no weakness with scenarios, and no path to any.`);
  const { entries, errors } = readScenarios(root, files);
  return summarise(entries, errors, failuresOf(entries));
}

export function checkCorpus(root: string): CorpusCheck {
  const { entries, errors, failures, profiles, lock } = readCorpus(root);
  return {
    ...summarise(entries, errors, failures),
    profiles: profiles
      .map((profile) => ({
        name: profile.name,
        tests: profile.tests.length,
        scenarios: new Set(profile.tests.map(({ scenario }) => scenario)).size,
        held: holdsOn(profile, lock),
      }))
      .filter(({ name, held }) => name !== AIMS || held.length > 0),
  };
}

function summarise(entries: Entry[], errors: string[], failures: Map<Entry, string[]>): CorpusCheck {
  const tests = entries.map(({ test }) => test);
  return {
    tests: tests.length,
    scenarios: new Set(tests.map(({ scenario }) => scenario)).size,
    failedTests: failures.size,
    unreadFiles: errors.length,
    problems: [...errors, ...describeFailures(failures)],
    nearDuplicates: nearDuplicates(tests),
    profiles: [],
  };
}

/** A scenario's variants tend to fail alike, so its first failing test speaks for the rest. */
export function describeFailures(failures: Map<Entry, string[]>): string[] {
  const groups = new Map<string, { entry: Entry; causes: string[]; others: number }>();
  for (const [entry, causes] of failures) {
    const group = groups.get(entry.test.scenario);
    if (group) group.others++;
    else groups.set(entry.test.scenario, { entry, causes, others: 0 });
  }
  const described = [...groups.values()].slice(0, MAX_DESCRIBED).flatMap(({ entry, causes, others }) => {
    const subject = `${formatPlace(entry.origin.place())}: ${entry.test.id}${others ? ` (and ${others} more)` : ""}`;
    return causes.map((cause) => `${subject}: ${cause}`);
  });
  const hidden = groups.size - MAX_DESCRIBED;
  return hidden > 0 ? [...described, `and problems in ${hidden} more scenarios`] : described;
}
