import { readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { didYouMean } from "../input/problems.ts";
import { UsageError } from "../model/errors.ts";
import { attachFrom } from "./attachments.ts";
import { expandScenario } from "./expand.ts";
import { Library, readData } from "./library.ts";
import { scenarioSchema } from "./schema.ts";
import { type Entry, Origin } from "./source.ts";
import { bundledWeaknessIds } from "./weaknesses.ts";

const SCENARIO_FILE = /^[a-z\d]+(-[a-z\d]+)*\.yaml$/;

export interface Loaded {
  entries: Entry[];
  /** One for each file that could not be read. The other files are not affected. */
  errors: string[];
}

/** Every file under `root`/scenarios, in a fixed order. */
export function scenarioFiles(root: string): string[] {
  return readdirSync(join(root, "scenarios"), { recursive: true, withFileTypes: true })
    .filter((item) => item.isFile() && !item.name.startsWith("."))
    .map((item) => join(item.parentPath, item.name))
    .sort();
}

/** Expands scenario files. The folder names the weakness, and the file names the scenario. */
export function readScenarios(root: string, files: string[]): Loaded {
  const library = new Library();
  const attach = attachFrom(join(root, "assets"));
  const weaknesses = bundledWeaknessIds();
  const loaded: Loaded = { entries: [], errors: [] };
  for (const file of files) {
    try {
      const weakness = basename(dirname(file));
      if (!weaknesses.includes(weakness)) {
        throw new UsageError(`"${weakness}" is not a weakness.${didYouMean(weakness, weaknesses)}`, { file });
      }
      if (!SCENARIO_FILE.test(basename(file))) throw new UsageError("name it like-this.yaml.", { file });
      const { data, ...document } = readData(file, scenarioSchema);
      const origin = new Origin({ document, library, attach }, []);
      const id = `${weakness}.${basename(file, ".yaml")}`;
      loaded.entries.push(...expandScenario({ ...data, id, weakness }, origin));
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      loaded.errors.push(error.message);
    }
  }
  return loaded;
}
