import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { UsageError } from "../model/errors.ts";
import { describeFailures } from "./check.ts";
import { hashTests } from "./hash.ts";
import { type Lock, lockFile, readCorpus } from "./profiles.ts";

const FULL = "full";

/** Lists every test in `full` and pins each profile's hash. Under an old version, only `amend` allows a change. */
export function releaseCorpus(root: string, { version, amend }: { version?: string; amend?: boolean }): Lock {
  const { entries, errors, failures, profiles, lock } = readCorpus(root);
  const others = profiles.filter(({ name }) => name !== FULL);
  const problems = [
    ...errors,
    ...describeFailures(failures),
    ...others.flatMap(({ name, faults }) => faults.map((fault) => `${name}: ${fault}`)),
  ];
  if (problems.length > 0) throw new UsageError(["nothing was released:", ...problems].join("\n"));

  const tests = entries.map(({ test }) => test);
  const next: Lock = {
    version: version ?? lock.version,
    profiles: {
      [FULL]: hashTests(tests),
      ...Object.fromEntries(others.map(({ name, hash }) => [name, hash])),
    },
  };
  const order = next.version.localeCompare(lock.version, "en", { numeric: true });
  if (!/^\d+\.\d+\.\d+$/.test(next.version) || order < 0) {
    throw new UsageError(`the version must look like ${lock.version}, and not come before it.`);
  }
  const changed = Object.keys(lock.profiles).filter((name) => lock.profiles[name] !== next.profiles[name]);
  if (order === 0 && changed.length > 0 && !amend) {
    throw new UsageError(
      `${changed.join(", ")} changed since v${lock.version}. Give a new version, or --amend if it was never published.`,
    );
  }

  const list = tests.map(({ id }) => `  - ${id}\n`).join("");
  writeFileSync(
    join(root, "profiles", `${FULL}.yaml`),
    `# Every test. Written by \`npm run corpus:release\`.\ntests:\n${list}`,
  );
  writeFileSync(lockFile(root), `${JSON.stringify(next, null, 2)}\n`);
  return next;
}
