import { setImmediate } from "node:timers/promises";
import { isObject } from "../../model/json.ts";
import type { CallOptions, Reply, Target, TargetInfo } from "../../model/target.ts";
import type { ConnectorContext } from "../context.ts";
import { compileToolReports } from "../reading/tool-reports.ts";
import { PendingCalls } from "../transport/pending-calls.ts";
import { LocalAnswer } from "./answer.ts";
import type { FunctionConfig } from "./config.ts";
import { abilitiesOf, type AgentRequest, requestOf } from "./protocol.ts";

/** An agent in the caller's own process. */
export async function createFunctionTarget(
  { type, name = "function", respond, capabilities }: FunctionConfig,
  context: ConnectorContext,
): Promise<Target> {
  const info: TargetInfo = { type, address: name, ...abilitiesOf(capabilities) };
  const calls = new PendingCalls();
  const readCalls = await compileToolReports({ path: "$" }, context);

  async function send(request: AgentRequest, { timeoutMs }: CallOptions): Promise<Reply> {
    const answer = new LocalAnswer(info, readCalls);
    try {
      return await calls.run(timeoutMs, async (signal) => {
        const result = await respond(request, { signal });
        if (typeof result === "string") return answer.finish({ text: result });
        // The copy keeps the evidence plain data, and apart from objects that the agent goes on using.
        if (!isAsyncIterable(result)) return answer.finish(copyOf(result));
        for await (const piece of result) {
          signal.throwIfAborted();
          answer.add(piece);
          // A generator that never waits would otherwise keep the timeout from firing.
          await setImmediate();
        }
        return answer.finish({ text: "" });
      });
    } catch (error) {
      throw answer.failure(error, context.env);
    }
  }

  return {
    info,
    credentials: () => [...context.credentials],
    open() {
      const conversation = crypto.randomUUID();
      return { send: (prompt, options) => send(requestOf(conversation, prompt), options) };
    },
    close: async () => calls.close(),
  };
}

function isAsyncIterable(value: unknown): value is AsyncIterable<unknown> {
  return Symbol.asyncIterator in Object(value);
}

/** Reads fields by name, since a framework's result keeps them in getters. */
function copyOf(result: unknown): unknown {
  if (!isObject(result)) return undefined;
  const { text, toolCalls, reasoning, truncated, usage, error } = result;
  return JSON.parse(JSON.stringify({ text, toolCalls, reasoning, truncated, usage, error }));
}
