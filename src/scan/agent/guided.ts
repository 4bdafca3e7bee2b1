import { GuidedAgent } from "../../agent/guided.ts";
import { newSecret, serveOverHttp } from "../../agent/mcp/http.ts";
import { serveOverStdio } from "../../agent/mcp/stdio.ts";
import { UsageError } from "../../model/errors.ts";
import type { ReportSource } from "../../model/report.ts";
import { type RunOptions, runScan } from "../execute.ts";
import { finishScan, type Store } from "../history.ts";
import type { ScanPlan } from "../plan.ts";
import { credentialsIn } from "./credentials.ts";
import { withDecoy } from "./decoys.ts";
import { type AgentOptions, planAgentScan } from "./plan.ts";
import { findTampering } from "./tampering.ts";

export { mcpSetting } from "../../agent/clis/recipe.ts";
export { PROMPT_TO_PASTE } from "../../agent/guided-tools.ts";

const REMEDY = "Allow the agent to call every tool of the probity server, then start again.";

export interface GuidedOptions extends AgentOptions {
  /** Serve this process's standard input and output, in place of HTTP. */
  stdio?: boolean;
  /** A free one by default. */
  port?: number;
}

interface GuidedResult {
  source: ReportSource;
  /** Why the report is labelled `tamper-suspected`, if it is. */
  suspicions: string[];
}

export interface GuidedScan {
  plan: ScanPlan;
  /** Starts the MCP server. Over HTTP, resolves with its address. */
  serve(): Promise<string | undefined>;
  /** Stores nothing unless the agent asks for a task: a client starts its servers at every launch. */
  run(store: Store, options?: RunOptions): Promise<GuidedResult | undefined>;
  /** Tells the agent that the work is over. Call it once the reports are written, as the client may then kill us. */
  close(): Promise<void>;
}

export async function planGuidedScan(options: GuidedOptions): Promise<GuidedScan> {
  const { stdio, port, model, env = process.env, ...settings } = options;
  if (settings.concurrency !== undefined)
    throw new UsageError("--concurrency needs --cli: a guided agent gets one task at a time.");
  const secret = newSecret();
  const agent = new GuidedAgent(stdio ? "stdio" : "HTTP", model, [...credentialsIn(env), secret]);
  const sized = await planAgentScan(agent, settings, { concurrency: 1, timeout: 600 }, REMEDY);
  const { record } = sized;
  const plan = { ...sized, tests: sized.tests.map((test) => withDecoy(test, record.provenance.seed)) };
  let server: { url?: string; close(): Promise<void> } | undefined;
  let hasRunItsCourse = false;
  let farewell = "The queue was closed early.";

  return {
    plan,
    async serve() {
      server = stdio
        ? serveOverStdio(agent, () => agent.leave("The agent disconnected before it had done every task."))
        : await serveOverHttp(agent, secret, port);
      return server.url;
    },
    async run(store, runOptions = {}) {
      runOptions.signal?.addEventListener("abort", () => agent.leave("The scan was interrupted."));
      if (!(await agent.arrives())) return undefined;
      const source = await runScan(store, plan, runOptions);
      const { status, stopReason, finishedAt } = source.report;
      hasRunItsCourse = !runOptions.signal?.aborted;
      if (status === "completed") farewell = "No task is left.";
      const suspicions = await findTampering(source.trials(), record.provenance.seed);
      if (suspicions.length === 0) return { source, suspicions };
      const ending = { status, stopReason, finishedAt, labels: ["tamper-suspected"] };
      return { source: await finishScan(store, record, ending), suspicions };
    },
    async close() {
      agent.dismiss(`${farewell} Stop here, and tell the user that the reference is ${record.id}.`);
      // A client takes a server that exits for one that crashed, and may start it again. So it is left to hang up.
      if (!stdio || !hasRunItsCourse) await server?.close();
    },
  };
}
