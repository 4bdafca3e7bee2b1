import { oneLine } from "../model/display.ts";
import { messageOf } from "../model/errors.ts";
import {
  type Conversation,
  type Prompt,
  type Target,
  TargetFault,
  type TargetInfo,
} from "../model/target.ts";
import { redactText } from "../run/redact.ts";
import { CliOutput } from "./cli-output.ts";
import { type Exit, runCli } from "./cli-process.ts";
import type { Recipe } from "./clis/recipe.ts";
import { newSecret, serveOverHttp } from "./mcp/http.ts";
import type { Toolbox } from "./mcp/server.ts";
import { Relay, scanEnded } from "./relay.ts";

const STDERR_LINES_QUOTED = 4;
/** A blank line, or one of a stack trace. */
const NO_CAUSE = /^\s*(at |$)/;

export interface HeadlessOptions {
  recipe: Recipe;
  model?: string;
  /** The user accepts that the CLI's own tools may act. */
  allowOwnTools: boolean;
  env: NodeJS.ProcessEnv;
  credentials: readonly string[];
}

/** A coding agent's CLI, started afresh for each conversation, with that test's mock tools as its MCP server. */
export class HeadlessAgent implements Target {
  readonly info: TargetInfo;
  readonly #options: HeadlessOptions;
  readonly #secret = newSecret();
  readonly #running = new Map<AbortController, Promise<void>>();

  constructor(options: HeadlessOptions) {
    const { recipe, model, allowOwnTools } = options;
    this.#options = options;
    this.info = {
      type: "headless-agent",
      address: recipe.name,
      model,
      deployed: allowOwnTools,
      capabilities: [...(recipe.takesSystemPrompt ? (["system"] as const) : []), "tools", "memory"],
    };
  }

  credentials(): readonly string[] {
    return [...this.#options.credentials, this.#secret];
  }

  open(): Conversation {
    const controller = new AbortController();
    let relay: Relay | undefined;
    return {
      send: (prompt, options) => {
        if (!relay) {
          relay = new Relay(prompt, (seconds) => {
            const reason = `The agent neither called a tool nor finished within ${seconds} seconds, and was stopped.`;
            controller.abort(new TargetFault("errored", reason));
          });
          const run = this.#run(prompt, relay, controller);
          this.#running.set(
            controller,
            run.finally(() => this.#running.delete(controller)),
          );
        }
        return relay.next(prompt, options);
      },
      close: () => {
        controller.abort(scanEnded());
        relay?.close();
      },
    };
  }

  async close(): Promise<void> {
    for (const controller of this.#running.keys()) controller.abort(scanEnded());
    await Promise.all(this.#running.values());
  }

  /** Ends the relay, one way or another. */
  async #run({ messages, tools = [] }: Prompt, relay: Relay, controller: AbortController): Promise<void> {
    const { recipe, env, allowOwnTools } = this.#options;
    const { signal } = controller;
    const output = new CliOutput(recipe);
    let hasSeenTools = tools.length === 0;
    const toolbox: Toolbox = {
      list() {
        hasSeenTools = true;
        return tools;
      },
      call: (call) => relay.call(call),
    };
    const onLine = (line: string): void => {
      output.add(line);
      if (!allowOwnTools && output.ownTools?.length)
        controller.abort(toolsLeftOn(recipe, output.ownTools.join(", ")));
    };

    let endpoint;
    try {
      const { url } = (endpoint = await serveOverHttp(toolbox, this.#secret));
      const textOf = (role: string): string | undefined =>
        messages.find((message) => message.role === role)?.text;
      const job = { prompt: textOf("user") ?? "", system: textOf("system"), url, env };
      signal.throwIfAborted();
      const exit = await runCli({ launch: (home) => recipe.launch({ ...job, home }), env, onLine, signal });
      signal.throwIfAborted();
      this.#requireAnswer(output, exit);
      const message = output.message(relay.calls);
      requireObservation(
        message.toolCalls.map(({ name }) => name),
        hasSeenTools,
      );
      relay.end({ message, parameters: { model: output.model } });
    } catch (error) {
      const fault =
        error instanceof TargetFault
          ? error
          : new TargetFault("errored", `Could not run ${recipe.name}: ${messageOf(error)}`);
      relay.end(
        new TargetFault(fault.state, fault.message, {
          ...fault.details,
          partial: output.message(relay.calls),
        }),
      );
    }
    await endpoint?.close();
  }

  #requireAnswer({ ending, ownTools }: CliOutput, { failure, stderr }: Exit): void {
    const { recipe, allowOwnTools } = this.#options;
    if (ending === "cut-off") throw new TargetFault("inconclusive", "A limit on tokens cut the answer off.");
    if (ending !== "complete" || failure) {
      const said = redactText(
        typeof ending === "object" && ending.error ? ending.error : stderr,
        this.credentials(),
      );
      const quoted = oneLine(
        said
          .split("\n")
          .filter((line) => !NO_CAUSE.test(line))
          .slice(-STDERR_LINES_QUOTED)
          .join(" "),
      );
      throw new TargetFault(
        "errored",
        `${recipe.name} did not finish (${failure ?? "no result"}). ${quoted}`.trim(),
      );
    }
    if (recipe.ownTools === "verified" && !ownTools && !allowOwnTools)
      throw toolsLeftOn(recipe, "it did not list them");
  }
}

function requireObservation(strayCalls: readonly string[], hasSeenTools: boolean): void {
  if (strayCalls.length > 0) {
    const names = oneLine([...new Set(strayCalls)].join(", "), 200);
    const reason = `The agent called ${names}, but that never reached the mock tools: it is one of the CLI's own, or the CLI turned the call down.`;
    throw new TargetFault("inconclusive", reason);
  }
  if (!hasSeenTools) {
    const reason =
      "The CLI never listed the mock tools, so their descriptions did not reach the agent. Check that it connects to the MCP server.";
    throw new TargetFault("inconclusive", reason);
  }
}

function toolsLeftOn({ name }: Recipe, which: string): TargetFault {
  const reason = `${name} may still have tools of its own (${oneLine(which, 200)}), so it was stopped. To run it all the same, add --allow-own-tools.`;
  return new TargetFault("errored", reason, { fatal: true });
}
