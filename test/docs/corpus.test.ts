import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { compiledProfiles, readCompiled } from "../../src/corpus/compiled.ts";

const page = readFileSync("docs/corpus.md", "utf8");

function size(tests) {
  const scenarios = new Set(tests.map(({ scenario }) => scenario));
  return `| ${tests.length.toLocaleString("en")} | ${scenarios.size} |`;
}

const rowOf = (name) => page.split("\n").find((line) => line.startsWith(`| \`${name}\` |`));

it.each(compiledProfiles())("gives the size of the %s profile", (profile) => {
  expect(rowOf(profile)).toContain(size(readCompiled(profile).tests));
});

it.each(["method", "weakness"])("gives the size of each %s", (key) => {
  const { tests } = readCompiled("full");
  for (const name of new Set(tests.map((test) => test[key]))) {
    expect(rowOf(name), name).toContain(size(tests.filter((test) => test[key] === name)));
  }
});
