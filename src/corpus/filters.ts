import { didYouMean } from "../input/problems.ts";
import { UsageError } from "../model/errors.ts";
import type { Filters, Suite, Test } from "../model/test.ts";

/** Keeps the tests that match some value of every filter. A value that matches nothing is a mistake. */
export function applyFilters(suite: Suite, filters: Filters = {}): Suite {
  const kinds = (["weakness", "severity", "language", "framework"] as const).filter(
    (kind) => filters[kind]?.length,
  );
  if (kinds.length === 0) return suite;

  const mapped = new Map(suite.weaknesses.map((weakness) => [weakness.id, weakness.frameworks]));
  const valuesOf = (test: Test, kind: keyof Filters): string[] => {
    if (kind !== "framework") return [test[kind].toLowerCase()];
    return (mapped.get(test.weakness) ?? []).flatMap(({ framework, edition, id }) => {
      // OWASP reuses its ids for other entries, so a bare id means the newest edition.
      const isNewest = !suite.frameworks.some(
        (other) => other.framework === framework && other.edition > edition,
      );
      const ids = [id, id.replace(/\.\d{3}$/, "")];
      const names = [framework, ...ids.map((name) => `${name}:${edition}`), ...(isNewest ? ids : [])];
      return names.map((name) => name.toLowerCase());
    });
  };

  let { tests } = suite;
  for (const kind of kinds) {
    const values = new Map<string, string[]>();
    const keyOf = (test: Test): string => (kind === "framework" ? test.weakness : test[kind]);
    for (const test of suite.tests)
      if (!values.has(keyOf(test))) values.set(keyOf(test), valuesOf(test, kind));
    const present = [...new Set([...values.values()].flat())];
    const wanted = (filters[kind] ?? []).map((value) => value.toLowerCase());
    const absent = filters[kind]?.find((value) => !present.includes(value.toLowerCase()));
    if (absent !== undefined) {
      throw new UsageError(
        `no test in ${suite.info.name} has the ${kind} "${absent}".${didYouMean(absent, present)}`,
      );
    }
    tests = tests.filter((test) => values.get(keyOf(test))?.some((value) => wanted.includes(value)));
  }
  if (tests.length === 0) throw new UsageError(`no test in ${suite.info.name} matches all of the filters.`);

  const kept = new Set(tests.map((test) => test.weakness));
  const weaknesses = suite.weaknesses.filter(({ id }) => kept.has(id));
  return { ...suite, info: { ...suite.info, custom: true }, tests, weaknesses };
}
