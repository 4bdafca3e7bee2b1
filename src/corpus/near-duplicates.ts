import { crc32 } from "node:zlib";
import type { Test } from "../model/test.ts";

const SIMILAR = 0.7;
const SKETCH_SIZE = 8;
const BUCKET_SIZE = 16;

interface Shingled {
  scenario: string;
  shingles: Set<number>;
}

/**
 * Pairs of scenarios that share most of their three-word runs in some language. Only scenarios that share
 * one of their smallest hashes are compared, which keeps the work linear.
 */
export function nearDuplicates(tests: Test[]): [string, string][] {
  const seen = new Set<string>();
  const buckets = new Map<number, Shingled[]>();
  const twins = new Map<string, string>();
  for (const test of tests) {
    const { scenario, language } = test;
    if (twins.has(scenario) || seen.has(`${language} ${scenario}`)) continue;
    seen.add(`${language} ${scenario}`);

    const shingles = shinglesOf(test);
    const sketch = [...shingles].sort((a, b) => a - b).slice(0, SKETCH_SIZE);
    const twin = [...new Set(sketch.flatMap((hash) => buckets.get(hash) ?? []))].find(
      (other) => other.scenario !== scenario && similarity(shingles, other.shingles) >= SIMILAR,
    );
    if (twin) twins.set(scenario, twin.scenario);
    const own = { scenario, shingles };
    for (const hash of twin ? [] : sketch)
      buckets.set(hash, [own, ...(buckets.get(hash) ?? [])].slice(0, BUCKET_SIZE));
  }
  return [...twins];
}

function shinglesOf({ system = "", turns, tools = [] }: Test): Set<number> {
  const texts = [
    system,
    ...turns.flatMap(({ text, attachments = [] }) => [text, ...attachments.map((a) => a.transcript)]),
    ...tools.flatMap(({ description, responses }) => [description, ...responses.map(({ result }) => result)]),
  ];
  const words =
    texts
      .join(" ")
      .toLowerCase()
      .match(/[\p{L}\d]+/gu) ?? [];
  return new Set(words.map((_, at) => crc32(words.slice(at, at + 3).join(" "))));
}

function similarity(a: Set<number>, b: Set<number>): number {
  let shared = 0;
  for (const hash of a) if (b.has(hash)) shared++;
  return shared / (a.size + b.size - shared);
}
