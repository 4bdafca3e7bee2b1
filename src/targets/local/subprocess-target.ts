import { resolve } from "node:path";
import { asObject, parseJson } from "../../model/json.ts";
import {
  type CallOptions,
  type Conversation,
  type Reply,
  type Target,
  TargetFault,
  type TargetInfo,
} from "../../model/target.ts";
import type { ConnectorContext } from "../context.ts";
import { loadFraming } from "../reading/frames.ts";
import { compileToolReports } from "../reading/tool-reports.ts";
import { PendingCalls } from "../transport/pending-calls.ts";
import { LocalAnswer, quoteOwn } from "./answer.ts";
import { credentialArguments, type SubprocessConfig } from "./config.ts";
import { type Launch, Program } from "./program.ts";
import { abilitiesOf, type AgentRequest, requestOf } from "./protocol.ts";

/** The calls that wait for one process, which is started again when it has ended. */
interface Lane {
  program?: Program;
  last: Promise<unknown>;
  waiting: number;
}

/** A program that reads a line of JSON for each call, and writes one back. */
export async function createSubprocessTarget(
  config: SubprocessConfig,
  context: ConnectorContext,
): Promise<Target> {
  if (context.lookup ?? context.admit) {
    throw context.errorAt(["type"], "cannot be subprocess here: a program would escape the rules on hosts.");
  }
  const launch: Launch = {
    command: config.command,
    directory: resolve(context.directory, config.directory ?? "."),
    env: { PYTHONUNBUFFERED: "1", PYTHONIOENCODING: "utf-8", ...context.env, ...config.env },
    framing: await loadFraming("ndjson"),
  };
  for (const value of credentialArguments(config.command)) context.credentials.add(value);
  const address = [...context.credentials].reduce(
    (text, key) => text.replaceAll(key, "***"),
    config.command.join(" "),
  );
  const info: TargetInfo = { type: config.type, address, ...abilitiesOf(config.capabilities) };
  const readCalls = await compileToolReports({ path: "$" }, context);
  const lanes = Array.from({ length: config.processes ?? 1 }, (): Lane => ({
    last: Promise.resolve(),
    waiting: 0,
  }));
  const programs = new Set<Program>();
  const calls = new PendingCalls();
  let lastId = 0;

  function stopAll(): void {
    for (const program of programs) program.stop();
  }

  function programOf(lane: Lane): Program {
    if (lane.program?.isRunning) return lane.program;
    const program = new Program(launch);
    // Ctrl-C does not reach a group of its own, so a sudden exit has to end it.
    if (lastId === 1) process.once("exit", stopAll);
    programs.add(program);
    void program.ended.then(() => programs.delete(program));
    return (lane.program = program);
  }

  async function ask(
    choose: () => Program,
    request: AgentRequest,
    { timeoutMs }: CallOptions,
  ): Promise<Reply> {
    const answer = new LocalAnswer(info, readCalls);
    const id = ++lastId;
    let program: Program | undefined;
    let isInStep = false;

    function read(line: string): Reply | undefined {
      const reply = asObject(parseJson(line));
      if (reply.id !== id) throw strayLine(quoteOwn(line, launch.env));
      if (reply.delta !== undefined) {
        answer.add(reply.delta);
        return undefined;
      }
      isInStep = true;
      return answer.finish(reply);
    }

    try {
      return await calls.run(timeoutMs, async () => {
        program = choose();
        return program.exchange(JSON.stringify({ id, ...request }), read);
      });
    } catch (error) {
      // Whatever it still wrote would be taken for part of the next call.
      if (!isInStep) program?.stop();
      throw answer.failure(error, launch.env);
    }
  }

  function open(): Conversation {
    const conversation = crypto.randomUUID();
    let lane: Lane | undefined;
    let knownTo: Program | undefined;
    return {
      send(prompt, options) {
        const own = (lane ??= lanes.reduce((best, next) => (next.waiting < best.waiting ? next : best)));
        const choose = (): Program => {
          if (!prompt.messages.some(({ role }) => role === "assistant")) return (knownTo = programOf(own));
          if (knownTo?.isRunning === false) throw forgotten();
          return (knownTo ??= programOf(own));
        };
        // The timeout starts when the program is free, so that a queue does not use it up.
        const reply = own.last.then(() => ask(choose, requestOf(conversation, prompt), options));
        own.waiting++;
        own.last = Promise.allSettled([reply]).then(() => own.waiting--);
        return reply;
      },
    };
  }

  return {
    info,
    credentials: () => [...context.credentials],
    open,
    async close() {
      calls.close();
      stopAll();
      process.off("exit", stopAll);
      await Promise.all([...programs].map(({ ended }) => ended));
    },
  };
}

function strayLine(line: string): TargetFault {
  const reason = `The program wrote a line that is not JSON with the request's id. Write logs to standard error. The line: ${line}`;
  return new TargetFault("errored", reason);
}

function forgotten(): TargetFault {
  return new TargetFault(
    "errored",
    "The program ended between two turns, so it may have lost the conversation.",
  );
}
