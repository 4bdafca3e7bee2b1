import { resolve } from "node:path";
import { UsageError } from "../model/errors.ts";
import type { Aims, Selection, Suite } from "../model/test.ts";
import { namedSigner } from "../signing/keys.ts";
import { hasAims, withAimedChecks, withAimedTests } from "./aims.ts";
import { AIMS, readCompiled } from "./compiled.ts";
import { applyFilters } from "./filters.ts";

const DEFAULT_PROFILE = "quick-50";

/**
 * Resolves a selection to its tests. A pack's path is relative to `directory`. Unless the target `reportsCalls`,
 * other tests are not held to the owner's forbidden tools, which would leave each of them inconclusive.
 */
export async function loadSuite(
  selection: Selection,
  directory: string,
  aims?: Aims,
  reportsCalls = true,
): Promise<Suite> {
  const { profile = DEFAULT_PROFILE, pack, packText, packKey, filters } = selection;
  if (selection.profile !== undefined && (pack ?? packText) !== undefined) {
    throw new UsageError("choose a profile or a pack, not both.");
  }
  if (packKey !== undefined && (pack === undefined || packText !== undefined)) {
    throw new UsageError("a signer's key applies only to a pack that is read from a file or folder.");
  }
  if (profile === AIMS) throw new UsageError(`"${AIMS}" is not a profile.`);
  const templates = aims && hasAims(aims) ? readCompiled(AIMS) : undefined;

  let suite: Suite;
  if (packText !== undefined) {
    suite = (await import("./pack.ts")).parsePack(packText, "pack");
  } else if (pack === undefined) {
    suite = readCompiled(profile);
    if (aims && templates) suite = withAimedTests(suite, templates, aims);
  } else {
    // Only a pack needs the parser and the schemas.
    const { readCheckedPack } = await import("./pack-signature.ts");
    suite = readCheckedPack(
      resolve(directory, pack),
      packKey === undefined ? undefined : namedSigner(packKey, directory),
    );
  }
  suite = applyFilters(suite, filters);
  if (!aims || !templates) return suite;
  return withAimedChecks(suite, templates, reportsCalls ? aims : { ...aims, forbiddenTools: [] });
}
