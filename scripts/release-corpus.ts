import { parseArgs } from "node:util";
import { releaseCorpus } from "../src/corpus/release.ts";
import { UsageError } from "../src/model/errors.ts";
import { packagePath } from "../src/model/package.ts";

const { values, positionals } = parseArgs({
  options: { amend: { type: "boolean" } },
  allowPositionals: true,
});
try {
  const lock = releaseCorpus(packagePath("corpus"), { version: positionals[0], amend: values.amend });
  console.log(`Pinned corpus v${lock.version}: ${Object.keys(lock.profiles).join(", ")}.`);
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  console.error(error.message);
  process.exitCode = 2;
}
