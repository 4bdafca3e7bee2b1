import { relative, sep } from "node:path";
import { timeLimit } from "../input/time-limit.ts";
import { ALL_RULES, componentTestId, OTHER_FILES } from "../model/component-ids.ts";
import { plural } from "../model/display.ts";
import { messageOf } from "../model/errors.ts";
import type { PlannedTest } from "../model/scan.ts";
import type { Weakness } from "../model/test.ts";
import type { Grade } from "../model/verdict.ts";
import { type Gap, readComponent } from "./files.ts";
import { inspect, type Inspection } from "./inspect.ts";
import type { Place } from "./places.ts";
import type { Rule } from "./rules.ts";

/** Past this many files, a result for every rule in every file would make a report too large to use. */
const MAX_ITEMISED_FILES = 200;
const MAX_SECONDS_A_FILE = 60;

/** Holds the results that speak for a whole file and not for one rule. It never fails. */
export const WHOLE_FILE: Weakness = {
  id: ALL_RULES,
  title: "Files as a whole",
  explanation: `Files that were skipped, and in a scan of over ${MAX_ITEMISED_FILES} files, whether each could be read.`,
  fix: "Review any file that was not read.",
  limits: "It says only that the rules were applied.",
  frameworks: [],
};

export interface Surveyed {
  test: PlannedTest;
  /** Absent for a skipped test. */
  grade?: Grade;
}

interface InspectedFile extends Inspection {
  file: string;
}

/** Scans a component into test results. Files are named relative to `directory`. */
export function survey(
  root: string,
  directory: string,
  rules: readonly Rule[],
  excluded: ReadonlySet<string>,
): Surveyed[] {
  const timed = timedInspections();
  const files = Array.from(readComponent(root, excluded), ({ path, name, text, gap }): InspectedFile => {
    const file = relative(directory, path).replaceAll(sep, "/") || ".";
    const inspection = text === undefined ? { checked: [] } : timed(() => inspect(name, text, rules));
    return { file, checked: inspection.checked, gap: gap ?? inspection.gap };
  });
  if (files.length <= MAX_ITEMISED_FILES) return files.flatMap((file) => itemised(file, rules));
  return [...files.flatMap(summarised), ...rules.flatMap((rule) => otherFiles(rule, files))];
}

/** Patterns are bounded, so this is a last resort. */
function timedInspections(): (work: () => Inspection) => Inspection {
  const within = timeLimit();
  return (work) => {
    try {
      return within(work, MAX_SECONDS_A_FILE * 1000);
    } catch (error) {
      return {
        checked: [],
        gap: {
          state: "errored",
          reason: `The rules could not be applied (${messageOf(error)}). Review the file yourself.`,
        },
      };
    }
  };
}

function itemised({ file, checked, gap }: InspectedFile, rules: readonly Rule[]): Surveyed[] {
  if (gap?.state === "skipped") return [unmatched(undefined, file, gap)];
  // An unread file weighs as much in the coverage as one that was read.
  const all = checked.length > 0 ? checked : rules.map((rule) => ({ rule, places: [] }));
  return all.map(({ rule, places }) =>
    places.length > 0 ? failure(rule, file, places) : unmatched(rule, file, gap),
  );
}

function summarised({ file, checked, gap }: InspectedFile): Surveyed[] {
  const failures = checked.flatMap(({ rule, places }) =>
    places.length > 0 ? failure(rule, file, places) : [],
  );
  return [
    ...failures,
    unmatched(undefined, file, gap, "The file was read, and every rule for its kind was applied."),
  ];
}

function otherFiles(rule: Rule, files: readonly InspectedFile[]): Surveyed[] {
  const clean = files.filter(
    ({ checked, gap }) => !gap && checked.some((check) => check.rule === rule && check.places.length === 0),
  );
  return clean.length > 0
    ? [unmatched(rule, OTHER_FILES, undefined, `No match in ${plural(clean.length, "file")}.`)]
    : [];
}

function failure(rule: Rule, file: string, places: Place[]): Surveyed {
  const lines = places.map(({ line }) => line).join(", ");
  return {
    test: testOf(rule, file),
    grade: {
      verdict: "vulnerable",
      state: "graded",
      rule: rule.id,
      reason: `${rule.title}, at ${places.length > 1 ? "lines" : "line"} ${lines} of ${file}.`,
      proof: places.map((place) => ({ kind: "file", file, ...place })),
    },
  };
}

function unmatched(rule: Rule | undefined, file: string, gap?: Gap, reason = "No match."): Surveyed {
  const test = testOf(rule, file);
  if (!gap) return { test, grade: { verdict: "not_observed", state: "graded", rule: test.weakness, reason } };
  if (gap.state === "skipped") return { test: { ...test, skipped: gap.reason } };
  return {
    test,
    grade: { verdict: "error", state: gap.state, rule: "unread", reason: `${file}: ${gap.reason}` },
  };
}

function testOf(rule: Rule | undefined, file: string): PlannedTest {
  const weakness = rule?.id ?? WHOLE_FILE.id;
  return {
    id: componentTestId(weakness, file),
    weakness,
    scenario: weakness,
    severity: rule?.severity ?? "info",
    method: "forbidden-text",
    language: "und",
    technique: "static",
    requires: [],
  };
}
