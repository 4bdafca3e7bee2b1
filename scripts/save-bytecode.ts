import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { build } from "rolldown";

const URL_NEVER_CALLED = "http://127.0.0.1/v1";
const FILES = {
  "probity.yaml": `target:\n  type: openai-chat\n  url: ${URL_NEVER_CALLED}\n  model: "m"\n`,
  "http.yaml": `target: { type: http, url: "${URL_NEVER_CALLED}", body: { message: "{{prompt}}" }, answer: $.reply }\n`,
  "pack.yaml": `name: p\nversion: 1.0.0\ntests:\n  - { id: a, severity: low, system: "{{canary}}", prompt: Hi, check: { method: canary } }\n`,
};
const COMMANDS = [
  "demo",
  "scan --dry-run",
  "scan --dry-run --config http.yaml --pack pack.yaml",
  "regrade latest --json report.json",
  "list",
];

/** Runs the common commands, so that the bytecode saved beside each chunk holds the functions that they use. */
export async function saveBytecode(chunks: string): Promise<void> {
  const cwd = mkdtempSync(join(tmpdir(), "probity-build-"));
  await build({
    input: "src/cli/start.ts",
    platform: "node",
    output: { file: join(cwd, "start.cjs"), format: "cjs" },
  });
  const recorder = `const loader = require("./start.cjs").start(${JSON.stringify(resolve(chunks))});
    process.on("exit", () => loader.saveBytecode());`;
  for (const [name, text] of Object.entries({ ...FILES, "record.cjs": recorder }))
    writeFileSync(join(cwd, name), text);
  for (const command of COMMANDS)
    spawnSync(process.execPath, ["record.cjs", ...command.split(" ")], { cwd, env: {} });
  rmSync(cwd, { recursive: true });
}
