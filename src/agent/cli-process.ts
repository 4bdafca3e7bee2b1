import { spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { MIB } from "../input/read-text.ts";
import { HAS_GROUPS, killGroup } from "../model/process-group.ts";
import { TargetFault } from "../model/target.ts";
import type { Launch } from "./clis/recipe.ts";

const MAX_OUTPUT_MIB = 8;
/** A program that has left the group may hold the pipes open for ever. */
const LAST_OUTPUT_MS = 1000;

export interface Exit {
  /** Absent when it exited with 0. */
  failure?: string;
  stderr: string;
}

export interface CliRun {
  launch(home: string): Launch;
  env: NodeJS.ProcessEnv;
  onLine(line: string): void;
  /** Kills the CLI and all that it started. */
  signal: AbortSignal;
}

/** Runs a CLI in an empty folder. No process of its group, and no file, outlives the call. */
export async function runCli(run: CliRun): Promise<Exit> {
  const root = mkdtempSync(join(tmpdir(), "task-"));
  let pid: number | undefined;
  const kill = (): void => killGroup(pid);
  const cleanUp = (): void => {
    kill();
    rmSync(root, { recursive: true, force: true, maxRetries: 3 });
  };
  // A second Ctrl-C exits at once, and a group of its own does not get the terminal's signal.
  process.once("exit", cleanUp);
  run.signal.addEventListener("abort", kill);
  try {
    const [home, folder] = [join(root, "home"), join(root, "project")];
    const {
      command: [program = "", ...args],
      input,
      env,
      files = {},
    } = run.launch(home);
    mkdirSync(folder);
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(dirname(join(home, name)), { recursive: true });
      writeFileSync(join(home, name), text);
    }
    const child = spawn(program, args, {
      cwd: folder,
      env: { ...run.env, ...bypassProxy(run.env), PWD: folder, ...env },
      detached: HAS_GROUPS,
    });
    pid = child.pid;
    // A write fails when the CLI has ended, which is reported with its cause.
    child.stdin.on("error", () => {}).end(input);

    return await new Promise<Exit>((resolve, reject) => {
      let stderr = "";
      let size = 0;
      const dropPipes = (): void => [child.stdout, child.stderr].forEach((pipe) => pipe.destroy());
      child.stdout.on("data", ({ length }: Buffer) => {
        if ((size += length) <= MAX_OUTPUT_MIB * MIB) return;
        dropPipes();
        reject(new TargetFault("inconclusive", `${program} printed more than ${MAX_OUTPUT_MIB} MiB.`));
      });
      createInterface({ input: child.stdout, crlfDelay: Infinity }).on("line", (line) => run.onLine(line));
      child.stderr.setEncoding("utf8").on("data", (text: string) => {
        if (stderr.length < MIB) stderr += text;
      });
      child.on("error", ({ code }: NodeJS.ErrnoException) => {
        const reason = `Could not start ${program} (${code}). Check that it is installed and on the PATH.`;
        reject(new TargetFault("errored", reason, { fatal: true }));
      });
      child.on("exit", () => {
        kill();
        setTimeout(dropPipes, LAST_OUTPUT_MS).unref();
      });
      child.on("close", (code, signal) =>
        resolve({ failure: code === 0 ? undefined : (signal ?? `exit code ${code}`), stderr }),
      );
    });
  } finally {
    process.off("exit", cleanUp);
    run.signal.removeEventListener("abort", kill);
    cleanUp();
  }
}

/** A proxy could not reach the MCP server, and should not see its secret. */
function bypassProxy(env: NodeJS.ProcessEnv): Record<string, string> {
  const given = env.no_proxy || env.NO_PROXY;
  const hosts = given === "*" ? given : [given, "127.0.0.1"].filter(Boolean).join(",");
  return { NO_PROXY: hosts, no_proxy: hosts };
}
