import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { dump } from "js-yaml";
import { messageOf, UsageError } from "../../model/errors.ts";
import { readPack } from "../pack.ts";
import { COLUMN_NAMES } from "./columns.ts";
import { isTable, readRows } from "./table.ts";

/** Checks a table of tests, and writes it as a YAML pack. Gives the number of tests. */
export function importPack(file: string, out: string, overwrite: boolean): number {
  if (!isTable(file)) {
    throw new UsageError(
      "only .csv, .tsv, .jsonl and .ndjson files can be imported. Save it as CSV in UTF-8",
      { file },
    );
  }
  if (!/\.ya?ml$/i.test(out))
    throw new UsageError("the pack is YAML, so its name must end in .yaml", { file: out });
  const { suite, files } = readPack(file);
  const tests = files.flatMap(({ text }) => readRows(text, file)).map(({ test }) => inUsualOrder(test));
  const yaml = dump({ name: suite.info.name, version: "1.0.0", tests }, { lineWidth: -1 });
  try {
    mkdirSync(dirname(out), { recursive: true });
    writeFileSync(out, yaml, { flag: overwrite ? "w" : "wx" });
  } catch (error) {
    const exists = (error as NodeJS.ErrnoException).code === "EEXIST";
    throw new UsageError(
      exists ? "it exists, and may hold your edits. Add --force to replace it" : messageOf(error),
      { file: out },
    );
  }
  return tests.length;
}

function inUsualOrder(test: Record<string, unknown>): Record<string, unknown> {
  return Object.fromEntries(COLUMN_NAMES.filter((key) => key in test).map((key) => [key, test[key]]));
}
