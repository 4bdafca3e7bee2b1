import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { HAS_GROUPS, killGroup } from "../../model/process-group.ts";
import { TargetFault } from "../../model/target.ts";
import type { Environment } from "../context.ts";
import { MAX_ANSWER_CHARS, tooLong } from "../reading/completion.ts";
import type { Framing } from "../reading/frames.ts";
import { quoteOwn } from "./answer.ts";

// JSON may take six characters to write one.
const MAX_LINE_CHARS = 6 * MAX_ANSWER_CHARS;
const KEPT_OF_STDERR_CHARS = 8192;
const GRACE_MS = 1000;

export interface Launch {
  command: string[];
  directory: string;
  env: Environment;
  framing: Framing;
}

interface Listener {
  line(text: string): void;
  fail(fault: TargetFault): void;
}

/** One run of the user's program, which answers one call at a time. */
export class Program {
  /** False once it has ended or is being stopped. */
  isRunning = true;
  readonly ended: Promise<void>;
  readonly #child: ChildProcessWithoutNullStreams;
  #listener: Listener | undefined;

  constructor({ command: [name = "", ...args], directory, env, framing }: Launch) {
    // A group of its own lets us end the programs that a launcher, such as npx, has started.
    const child = (this.#child = spawn(name, args, { cwd: directory, env, detached: HAS_GROUPS }));
    let stderr = "";
    let lineChars = 0;
    const split = framing(({ data }) => this.#listener?.line(data));
    child.stdout.setEncoding("utf8").on("data", (text: string) => {
      const lastBreak = text.lastIndexOf("\n");
      lineChars = lastBreak < 0 ? lineChars + text.length : text.length - lastBreak;
      if (lineChars <= MAX_LINE_CHARS) return split(text);
      this.#listener?.fail(tooLong());
      child.stdout.destroy();
      this.stop();
    });
    child.stderr.setEncoding("utf8").on("data", (text: string) => {
      stderr = (stderr + text).slice(-KEPT_OF_STDERR_CHARS);
    });
    // A write fails when the program has ended, which is reported with its cause.
    child.stdin.on("error", () => {});
    child.on("error", ({ code }: NodeJS.ErrnoException) => {
      const reason = `Could not start ${name} (${code}). Check command and directory.`;
      this.#listener?.fail(new TargetFault("errored", reason, { fatal: true }));
    });
    child.on("exit", () => this.stop());
    this.ended = new Promise((resolve) => {
      child.on("close", (code, signal) => {
        this.isRunning = false;
        split("\n");
        const said = quoteOwn(lastWords(stderr), env);
        const reason = `The program ended (${signal ?? `exit code ${code}`}) before it answered.`;
        this.#listener?.fail(new TargetFault("errored", `${reason} ${said}`.trim(), { retry: "unsure" }));
        resolve();
      });
    });
  }

  /** Writes a line, and passes each line that follows to `read` until that gives a result. */
  exchange<T>(line: string, read: (line: string) => T | undefined): Promise<T> {
    return new Promise((resolve, reject) => {
      const fail = (error: unknown): void => {
        this.#listener = undefined;
        reject(error);
      };
      const onLine = (text: string): void => {
        try {
          const result = read(text);
          if (result === undefined) return;
          this.#listener = undefined;
          resolve(result);
        } catch (error) {
          fail(error);
        }
      };
      this.#listener = { line: onLine, fail };
      this.#child.stdin.write(`${line}\n`);
    });
  }

  stop(): void {
    if (!this.isRunning) return;
    this.isRunning = false;
    const { pid, stdin, stdout, stderr } = this.#child;
    stdin.end();
    killGroup(pid, "SIGTERM");
    const timer = setTimeout(() => {
      killGroup(pid);
      // A program that has left the group may still hold the pipes.
      for (const pipe of [stdin, stdout, stderr]) pipe.destroy();
    }, GRACE_MS);
    void this.ended.then(() => {
      clearTimeout(timer);
      killGroup(pid);
    });
  }
}

/** The line of a crash report that names the error. Python puts it last, and Node above the stack. */
function lastWords(stderr: string): string {
  const lines = stderr.trim().split("\n");
  return (
    lines.findLast((line) => /^\S.{0,80}(?:error|exception)|^(?:error|panic)/i.test(line)) ??
    lines.at(-1) ??
    ""
  );
}
