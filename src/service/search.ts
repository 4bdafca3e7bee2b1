import type { Page, TestQuery } from "../model/api.ts";
import type { Paging } from "../model/api-parts.ts";
import type { TestInfo } from "../model/test.ts";

const FILTERS = ["weakness", "technique", "severity", "language"] as const;

/** Whether a test passes the filters. `textOf` gives what `q` searches beside the test's names. */
export function matcherOf<T extends TestInfo>(
  query: Omit<TestQuery, "profile">,
  textOf: (test: T) => string,
): (test: T) => boolean {
  const words = query.q?.toLowerCase().split(/\s+/).filter(Boolean) ?? [];
  const filters = FILTERS.filter((name) => query[name] !== undefined);
  return (test) => {
    if (filters.some((name) => test[name] !== query[name])) return false;
    if (words.length === 0) return true;
    const text = `${test.id} ${test.weakness} ${test.technique} ${textOf(test)}`.toLowerCase();
    return words.every((word) => text.includes(word));
  };
}

export function pageOf<T, Item>(
  all: readonly T[],
  { offset, limit }: Paging,
  itemOf: (entry: T) => Item,
): Page<Item> {
  return { items: all.slice(offset, offset + limit).map(itemOf), total: all.length };
}
