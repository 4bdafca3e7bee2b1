import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, extname, join } from "node:path";
import { parseDocument } from "../input/document.ts";
import { MIB, readText } from "../input/read-text.ts";
import { formatPlace, UsageError } from "../model/errors.ts";
import type { FrameworkRef, Suite, Weakness } from "../model/test.ts";
import { type Attach, attachFrom } from "./attachments.ts";
import { buildTest } from "./build-test.ts";
import { expandScenario } from "./expand.ts";
import { hashTests } from "./hash.ts";
import { isTable, parseTable } from "./import/table.ts";
import { Library } from "./library.ts";
import { MAX_TESTS, packSchema } from "./schema.ts";
import { type Entry, Origin } from "./source.ts";
import { buildWeakness, bundledWeaknessIds, readFrameworks, readWeakness } from "./weaknesses.ts";

const MAX_FILE_MIB = 64;
const MAX_EXPANDED_MIB = 128;
const PACK_FILE = /\.(ya?ml|json)$/i;
/** Office marks an open file with one that starts `~$`. */
const HIDDEN = /^(?:\.|~\$)/;
const SPREADSHEET = /\.(xlsx?|ods|numbers)$/i;

export interface Pack {
  suite: Suite;
  entries: Entry[];
}

interface PackFile {
  text: string;
  file: string;
  attach: Attach;
}

/** Reads a pack from YAML or JSON text, and touches none of the user's files. `file` names it in errors. */
export function parsePack(text: string, file: string): Suite {
  const attach = (): never => {
    throw new Error("an uploaded pack cannot attach files.");
  };
  return assemble([{ text, file, attach }], file).suite;
}

/** Reads a pack file, or all pack files in a folder and below it. */
export function readPack(path: string): Pack & { files: PackFile[] } {
  const isFolder = statSync(path, { throwIfNoEntry: false })?.isDirectory();
  if (!isFolder && SPREADSHEET.test(path)) throw unreadSpreadsheet(path);
  const files = (isFolder ? packFilesIn(path) : [path]).map((file) => ({
    text: readText(file, MAX_FILE_MIB),
    file,
    attach: attachFrom(dirname(file)),
  }));
  return { ...assemble(files, path), files };
}

function packFilesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !HIDDEN.test(name))
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((item) => {
      const path = join(folder, item.name);
      if (item.isDirectory()) return packFilesIn(path);
      // Leaving these out would drop their tests in silence.
      if (SPREADSHEET.test(item.name) && !existsSync(path.replace(SPREADSHEET, ".csv"))) {
        throw unreadSpreadsheet(path);
      }
      if (item.isSymbolicLink() && statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
        throw new UsageError("links to folders are not followed", { file: path });
      }
      return PACK_FILE.test(item.name) || isTable(item.name) ? [path] : [];
    });
}

function unreadSpreadsheet(file: string): UsageError {
  return new UsageError("spreadsheets are not read. Save it as CSV under the same name", { file });
}

function assemble(files: PackFile[], path: string): Pack {
  const library = new Library();
  const frameworks = readFrameworks();
  const entries = new Map<string, Entry>();
  const described = new Map<string, Weakness>();
  const named = new Set<string>();
  const unnamed: Entry[] = [];
  let expanded = 0;
  let name: string | undefined;
  let version: string | undefined;

  const add = (entry: Entry, weakness: string | undefined): void => {
    const { test, origin } = entry;
    const first = entries.get(test.id);
    if (first) {
      throw origin.error(
        ["id"],
        `duplicate id "${test.id}", first used at ${formatPlace(first.origin.place())}.`,
      );
    }
    if (entries.size === MAX_TESTS) throw origin.error([], `a pack holds at most ${MAX_TESTS} tests.`);
    entries.set(test.id, entry);
    if (weakness === undefined) unnamed.push(entry);
    else named.add(weakness);
  };

  for (const { text, file, attach } of files) {
    const { data, ...document } = isTable(file)
      ? parseTable(text, file)
      : parseDocument(text, file, packSchema);
    const source = { document, library, attach };
    name ??= data.name;
    version ??= data.version;
    data.weaknesses?.forEach(({ id, ...definition }, at) => {
      const origin = new Origin(source, ["weaknesses", at]);
      if (described.has(id)) throw origin.error(["id"], `duplicate weakness "${id}".`);
      described.set(id, buildWeakness(id, definition, frameworks, origin.error.bind(origin)));
    });
    data.tests?.forEach((definition, at) => {
      const origin = new Origin(source, ["tests", at]);
      add({ test: buildTest(definition, origin), origin }, definition.weakness);
    });
    data.scenarios?.forEach((scenario, at) => {
      const origin = new Origin(source, ["scenarios", at]);
      for (const entry of expandScenario(scenario, origin)) {
        expanded += JSON.stringify(entry.test).length;
        if (expanded > MAX_EXPANDED_MIB * MIB) {
          throw origin.error([], `a pack's scenarios expand to at most ${MAX_EXPANDED_MIB} MiB.`);
        }
        add(entry, scenario.weakness);
      }
    });
  }
  if (entries.size === 0) throw new UsageError("the pack holds no tests", { file: path, line: 1 });

  // A test that names no weakness is its own, even when its id is the name of another's.
  for (const { test } of unnamed) if (named.has(test.weakness)) test.weakness += " (test)";
  const tests = Array.from(entries.values(), ({ test }) => test);
  return {
    entries: [...entries.values()],
    suite: {
      info: {
        name: name ?? basename(path, extname(path)),
        version: version ?? "0.0.0",
        hash: hashTests(tests),
        origin: "unsigned",
        custom: false,
      },
      tests,
      weaknesses: [
        ...describeNamed(named, described, frameworks),
        ...unnamed.flatMap(({ test }) => described.get(test.weakness) ?? []),
      ],
      frameworks,
    },
  };
}

function describeNamed(
  ids: Set<string>,
  described: Map<string, Weakness>,
  frameworks: FrameworkRef[],
): Weakness[] {
  const bundled = new Set(bundledWeaknessIds());
  return [...ids].flatMap((id) => described.get(id) ?? (bundled.has(id) ? readWeakness(id, frameworks) : []));
}
