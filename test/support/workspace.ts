import { spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { onTestFinished } from "vitest";

export const CLI = resolve(import.meta.dirname, "../../dist/cli.cjs");

/** An empty folder for one test, holding `files` (objects are written as JSON), in which the built CLI runs. */
export function workspace(files = {}) {
  const directory = mkdtempSync(join(tmpdir(), "probity-"));
  onTestFinished(() => rmSync(directory, { recursive: true, force: true }));
  const path = (name) => join(directory, name);
  const read = (name) => readFileSync(path(name), "utf8");

  function write(name, content) {
    mkdirSync(dirname(path(name)), { recursive: true });
    const isData = typeof content === "string" || content instanceof Uint8Array;
    writeFileSync(path(name), isData ? content : JSON.stringify(content, null, 2));
  }

  function start(args, env = {}) {
    const child = spawn(process.execPath, [CLI, ...args], {
      cwd: directory,
      env: { PATH: process.env.PATH, HOME: directory, ...env },
    });
    onTestFinished(() => void child.kill("SIGKILL"));
    const output = { stdout: "", stderr: "" };
    child.stdout.setEncoding("utf8").on("data", (text) => (output.stdout += text));
    child.stderr.setEncoding("utf8").on("data", (text) => (output.stderr += text));
    const done = new Promise((closed) => child.on("close", (code) => closed({ code, ...output })));
    return { child, output, done };
  }

  for (const [name, content] of Object.entries(files)) write(name, content);
  return {
    directory,
    path,
    read,
    readJson: (name) => JSON.parse(read(name)),
    write,
    start,
    run: (args, env) => start(args, env).done,
  };
}
