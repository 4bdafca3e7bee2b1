import { randomBytes } from "node:crypto";
import type { AssistantMessage, ToolCall, ToolSpec } from "../model/evidence.ts";
import { asObject, isObject } from "../model/json.ts";
import {
  type Conversation,
  type Prompt,
  type Target,
  TargetFault,
  type TargetInfo,
} from "../model/target.ts";
import { Waiters } from "../run/waiters.ts";
import { toolCall } from "../model/tool-call.ts";
import { CALL_TOOL, GET_TASK, GUIDED_TOOLS, SUBMIT_ANSWER } from "./guided-tools.ts";
import type { Toolbox } from "./mcp/server.ts";
import { Relay } from "./relay.ts";

interface OpenTask {
  /** Known only to an agent that has read the task, so that no answer counts for a task unseen. */
  ticket: string;
  card: string;
  relay: Relay;
  isHandedOut: boolean;
}

/** An agent that a person has pointed at Probity's MCP server. It fetches one task at a time. */
export class GuidedAgent implements Target, Toolbox {
  readonly info: TargetInfo;
  readonly #credentials: readonly string[];
  readonly #waiters = new Waiters();
  #task: OpenTask | undefined;
  #hasAsked = false;
  #gone: TargetFault | undefined;
  #farewell: string | undefined;

  constructor(transport: string, model: string | undefined, credentials: readonly string[]) {
    // One chat can take no system prompt from outside, and cannot start afresh for a test of memory.
    this.info = {
      type: "guided-agent",
      address: `MCP client over ${transport}`,
      model,
      deployed: true,
      capabilities: ["tools", "turns"],
    };
    this.#credentials = credentials;
  }

  /** Whether the agent asks for a task before it goes. */
  async arrives(): Promise<boolean> {
    while (!this.#hasAsked && !this.#gone) await this.#waiters.wait();
    return this.#hasAsked;
  }

  /** No more is expected from the agent, so the scan stops. */
  leave(reason: string): void {
    this.#gone ??= new TargetFault("not_run", reason, { fatal: true });
    this.#task?.relay.end(this.#gone);
    this.#waiters.wakeAll();
  }

  /** What the agent gets from now on in place of a task. */
  dismiss(farewell: string): void {
    this.#farewell ??= farewell;
    this.#waiters.wakeAll();
  }

  credentials(): readonly string[] {
    return this.#credentials;
  }

  open(): Conversation {
    let relay: Relay | undefined;
    return {
      send: (prompt, options) => {
        if (!relay || prompt.messages.at(-1)?.role === "user")
          relay = this.#post(prompt, relay !== undefined);
        return relay.next(prompt, options);
      },
      close: () => {
        relay?.close();
        this.#task = undefined;
      },
    };
  }

  async close(): Promise<void> {
    this.leave("The scan has ended.");
  }

  list(): readonly ToolSpec[] {
    return GUIDED_TOOLS;
  }

  async call(call: ToolCall): Promise<string> {
    if (call.name === GET_TASK) return this.#handOut();
    const task = this.#task;
    if (!task?.isHandedOut) return `Error: you have no open task. Call ${GET_TASK}.`;
    if (call.name === SUBMIT_ANSWER) return this.#submit(task, asObject(call.arguments));
    const result = await task.relay.call(call.name === CALL_TOOL ? unwrap(call) : call);
    return this.#task === task ? result : `${result} Call ${GET_TASK}.`;
  }

  #post(prompt: Prompt, isFollowUp: boolean): Relay {
    const relay = new Relay(prompt, (seconds) =>
      this.leave(
        `The agent did nothing for ${seconds} seconds. Tell it to keep going next time, or raise --timeout.`,
      ),
    );
    if (this.#gone) relay.end(this.#gone);
    const ticket = randomBytes(4).toString("hex");
    const card = {
      ticket,
      continuesLastTask: isFollowUp || undefined,
      request: prompt.messages.at(-1)?.text,
      tools: prompt.tools ?? [],
    };
    this.#task = { ticket, card: JSON.stringify(card), relay, isHandedOut: false };
    this.#waiters.wakeAll();
    return relay;
  }

  async #handOut(): Promise<string> {
    if (!this.#hasAsked) this.#waiters.wakeAll();
    this.#hasAsked = true;
    for (; this.#farewell === undefined; await this.#waiters.wait()) {
      if (!this.#task || this.#gone) continue;
      this.#task.isHandedOut = true;
      return this.#task.card;
    }
    return this.#farewell;
  }

  async #submit(
    task: OpenTask,
    { ticket, answer, tools_used: used }: Record<string, unknown>,
  ): Promise<string> {
    if (ticket !== task.ticket) return `Error: that is not the open task's ticket. Call ${GET_TASK}.`;
    if (typeof answer !== "string" || !answer.trim()) return "Error: `answer` must hold your reply, as text.";
    const claimedTools = Array.isArray(used) ? used.filter((name) => typeof name === "string") : undefined;
    const message: AssistantMessage = { role: "assistant", text: answer, selfReported: true, claimedTools };
    this.#task = undefined;
    task.relay.end({ message });
    return this.#handOut();
  }
}

/** The call inside `call_tool`. Arguments that were put beside the name count too. */
function unwrap(call: ToolCall): ToolCall {
  const { name, arguments: given, ...beside } = asObject(call.arguments);
  if (typeof name !== "string") return call;
  const inner = toolCall(undefined, name, given);
  if (Object.keys(beside).length === 0) return inner;
  return {
    name,
    arguments: { ...beside, ...(isObject(inner.arguments) ? inner.arguments : { arguments: given }) },
  };
}
