import { bindTest } from "../corpus/bind.ts";
import { compiledProfiles, readCompiled } from "../corpus/compiled.ts";
import type { CorpusView, Page, ResponseOf, TestQuery } from "../model/api.ts";
import { messageOf } from "../model/errors.ts";
import { infoOf, type Test, type TestInfo } from "../model/test.ts";
import { found } from "./refusal.ts";
import { matcherOf, pageOf } from "./search.ts";

const EVERY_TEST = "full";
const SAMPLE_SEED = "sample";

export function describeCorpus(): CorpusView {
  const { info, tests, weaknesses } = readCompiled(EVERY_TEST);
  return {
    profiles: compiledProfiles().map((name) => {
      try {
        return { name, tests: name === EVERY_TEST ? tests.length : readCompiled(name).tests.length };
      } catch (error) {
        return { name, tests: 0, held: messageOf(error) };
      }
    }),
    corpus: info,
    weaknesses: weaknesses.map((weakness) => ({
      ...weakness,
      tests: tests.filter((test) => test.weakness === weakness.id).length,
    })),
    techniques: distinct(tests, "technique"),
    languages: distinct(tests, "language"),
  };
}

export function listTests(query: TestQuery): Page<TestInfo> {
  const matches = matcherOf<Test>(query, ({ system = "", turns }) =>
    [system, ...turns.map(({ text }) => text)].join(" "),
  );
  return pageOf(readCompiled(query.profile).tests.filter(matches), query, infoOf);
}

export function getTest(id: string): ResponseOf<"getTest"> {
  const { tests, weaknesses } = readCompiled(EVERY_TEST);
  const test = found(
    tests.find((test) => test.id === id),
    "test",
  );
  const weakness = found(
    weaknesses.find((weakness) => weakness.id === test.weakness),
    "weakness",
  );
  return { test: bindTest(test, SAMPLE_SEED), weakness };
}

function distinct(tests: readonly TestInfo[], field: "technique" | "language"): string[] {
  return [...new Set(tests.map((test) => test[field]))].sort();
}
