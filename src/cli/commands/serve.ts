import type { Command } from "commander";
import { toPort, toWholeNumber } from "../flags.ts";

export function registerServe(program: Command): void {
  program
    .command("serve")
    .description("open the dashboard and its API")
    .option("--port <n>", "0 picks a free one", toPort, 7070)
    .option("--host <address>", "to listen on; any but loopback implies --shared", "127.0.0.1")
    .option("--shared", "serve a team, whose members may not reach this machine or its network")
    .action(async (flags) => (await import("../actions/serve.ts")).serveAction(flags));

  program
    .command("worker")
    .description("run scans for the servers that share DATABASE_URL")
    .option("--concurrency <n>", "the most tests in flight in this worker", toWholeNumber(1, 1024), 32)
    .action(async (flags) => (await import("../actions/serve.ts")).workerAction(flags));
}
