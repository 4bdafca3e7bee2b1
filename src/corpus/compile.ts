import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Compiled, storeSuite } from "./compiled.ts";
import { holdsOn, readCorpus } from "./profiles.ts";
import { readFrameworks, readWeakness } from "./weaknesses.ts";

/** Writes each profile as JSON, so that a scan parses and proves nothing. Returns the names of those held. */
export function compileCorpus(root: string, folder: string): string[] {
  const { profiles, lock } = readCorpus(root);
  const frameworks = readFrameworks();
  mkdirSync(folder, { recursive: true });
  return profiles.flatMap((profile) => {
    const { name, hash, tests } = profile;
    const held = holdsOn(profile, lock);
    const weaknessIds = new Set(tests.map(({ weakness }) => weakness));
    const compiled: Compiled =
      held.length > 0
        ? { held }
        : storeSuite({
            info: { name, version: lock.version, hash, origin: "bundled", custom: false },
            tests,
            weaknesses: Array.from(weaknessIds, (id) => readWeakness(id, frameworks)),
            frameworks,
          });
    // Pure ASCII is read as a one-byte string, which halves the memory and speeds up parsing.
    const json = JSON.stringify(compiled).replace(
      /[\u0080-\uffff]/g,
      (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
    );
    writeFileSync(join(folder, `${name}.json`), json);
    return held.length > 0 ? [name] : [];
  });
}
