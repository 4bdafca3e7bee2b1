import { EXIT } from "../model/exit-codes.ts";
import type { RunOptions } from "../scan/execute.ts";
import { ProgressView } from "./progress.ts";

const INTERRUPTS = ["SIGINT", "SIGTERM"] as const;

/** Runs a scan with its progress on screen. One Ctrl-C stops it cleanly, and a second at once. */
export async function watch<T>(run: (options: RunOptions) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  const interrupt = (): void =>
    controller.signal.aborted ? process.exit(EXIT.interrupted) : controller.abort();
  for (const signal of INTERRUPTS) process.on(signal, interrupt);
  const view = new ProgressView(process.stderr);
  try {
    return await run({ signal: controller.signal, onProgress: (progress) => view.update(progress) });
  } finally {
    view.end();
    for (const signal of INTERRUPTS) process.off(signal, interrupt);
  }
}
