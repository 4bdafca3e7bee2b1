import { existsSync, realpathSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { delimiter, join } from "node:path";
import type { Run } from "./measure.ts";
import { promptfooConfig } from "./work.ts";

const QUIET = Object.fromEntries(
  ["TELEMETRY", "UPDATE", "REMOTE_GENERATION", "SHARING"].map((name) => [`PROMPTFOO_DISABLE_${name}`, "1"]),
);

/** promptfoo's script, if it is on PATH and cannot reach its vendor, which it tries even with telemetry off. */
export function findPromptfoo(): string | undefined {
  const found = (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, "promptfoo"))
    .find((file) => existsSync(file));
  const isOffline = Object.values(networkInterfaces()).every((addresses) =>
    addresses?.every(({ internal }) => internal),
  );
  if (found && isOffline) return realpathSync(found);
  console.log(
    found
      ? "promptfoo is left out: it only runs where loopback is the sole network.\n"
      : "promptfoo is not on PATH.\n",
  );
  return undefined;
}

export function promptfooRun(script: string, count: number, url: string, concurrency?: number): Run {
  const pace = concurrency ? ["--max-concurrency", String(concurrency)] : [];
  return {
    args: [
      script,
      "eval",
      "-c",
      "config.json",
      "--no-cache",
      "--no-table",
      "--no-progress-bar",
      "-o",
      "out.json",
      ...pace,
    ],
    files: { "config.json": promptfooConfig(count, url) },
    env: QUIET,
  };
}
