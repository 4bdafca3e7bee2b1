import { type Command, InvalidArgumentError } from "commander";
import { EXIT } from "../../model/exit-codes.ts";
import { print, printError } from "../print.ts";

const SHUTDOWN_MS = 20_000;

export function registerServe(program: Command): void {
  program
    .command("serve")
    .description("open the dashboard and its API")
    .option("--port <n>", "0 picks a free one", wholeNumber(0, 65_535), 7070)
    .option("--host <address>", "to listen on; any but loopback implies --shared", "127.0.0.1")
    .option("--shared", "serve a team, whose members may not reach this machine or its network")
    .action(async (flags: { port: number; host: string; shared?: boolean }) => {
      const { startServer } = await import("../../server/serve.ts");
      const server = await startServer({ ...flags, env: process.env, directory: process.cwd() });
      closeOnSignal(server);
      // A fragment is sent to no server, so the token reaches no log or referrer.
      print(`Probity is at ${server.url}/${server.token ? `#token=${server.token}` : ""}`);
    });

  program
    .command("worker")
    .description("run scans for the servers that share DATABASE_URL")
    .option("--concurrency <n>", "the most tests in flight in this worker", wholeNumber(1, 1024), 32)
    .action(async ({ concurrency }: { concurrency: number }) => {
      const { openForWorking } = await import("../../server/serve.ts");
      closeOnSignal(await openForWorking({ env: process.env, directory: process.cwd() }, concurrency));
    });
}

function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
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
