import { EXIT } from "../../model/exit-codes.ts";
import { openForWorking, startServer } from "../../server/serve.ts";
import { print, printError } from "../print.ts";

const SHUTDOWN_MS = 20_000;

export async function serveAction(flags: { port: number; host: string; shared?: boolean }): Promise<void> {
  const server = await startServer({ ...flags, env: process.env, directory: process.cwd() });
  closeOnSignal(server);
  // A fragment is sent to no server, so the token reaches no log or referrer.
  print(`Probity is at ${server.url}/${server.token ? `#token=${server.token}` : ""}`);
}

export async function workerAction({ concurrency }: { concurrency: number }): Promise<void> {
  closeOnSignal(await openForWorking({ env: process.env, directory: process.cwd() }, concurrency));
}

/** One signal shuts down cleanly. A second, or a database that stays away, ends the process at once. */
function closeOnSignal(running: { close(): Promise<void> }): void {
  let isClosing = false;
  const close = (): void => {
    if (isClosing) process.exit(EXIT.interrupted);
    isClosing = true;
    setTimeout(close, SHUTDOWN_MS).unref();
    running.close().catch((error: unknown) => {
      printError(`could not shut down cleanly: ${String(error)}`);
      close();
    });
  };
  process.on("SIGINT", close).on("SIGTERM", close);
}
