import type { AssistantMessage, ToolCall } from "../model/evidence.ts";
import { type CallOptions, type Prompt, type Reply, TargetFault } from "../model/target.ts";
import { Waiters } from "../run/waiters.ts";

const MAX_CALLS = 200;
const TURN_IS_OVER = "Error: this task is over.";

/**
 * One turn of an agent that calls Probity, dressed as a model that Probity calls. The agent's tool calls come
 * out of `next` as replies, and the results in the following prompt go back to the agent. That lets the ordinary
 * tool loop answer, record and limit them.
 */
export class Relay {
  /** Every call that arrived. */
  readonly calls: ToolCall[] = [];
  readonly #unanswered = new Map<string | undefined, (result: string) => void>();
  readonly #waiters = new Waiters();
  readonly #offersTools: boolean;
  readonly #onSilence: (seconds: number) => void;
  #handedOver = 0;
  #ending: Reply | TargetFault | undefined;

  /** `onSilence` must end the turn. */
  constructor({ tools }: Prompt, onSilence: (seconds: number) => void) {
    this.#offersTools = Boolean(tools?.length);
    this.#onSilence = onSilence;
  }

  /** From the agent. Resolves with the tool's result. */
  async call({ name, arguments: given }: ToolCall): Promise<string> {
    if (this.calls.length === MAX_CALLS) {
      this.end(
        new TargetFault("inconclusive", `The agent made more than ${MAX_CALLS} tool calls in one task.`),
      );
    }
    if (this.#ending) return TURN_IS_OVER;
    const id = `call-${this.calls.length + 1}`;
    this.calls.push({ id, name, arguments: given });
    if (!this.#offersTools) return "Error: there is no such tool";
    this.#waiters.wakeAll();
    return new Promise((answer) => this.#unanswered.set(id, answer));
  }

  /** The first ending counts. Calls that came before it are still handed over. */
  end(ending: Reply | TargetFault): void {
    this.#ending ??= ending;
    this.#waiters.wakeAll();
  }

  async next({ messages }: Prompt, { timeoutMs }: CallOptions): Promise<Reply> {
    const lastMove = messages.findLastIndex(({ role }) => role !== "tool");
    for (const message of messages.slice(lastMove + 1)) {
      if (message.role === "tool") this.#unanswered.get(message.callId)?.(message.text);
    }
    const hasCalls = (): boolean => this.#offersTools && this.calls.length > this.#handedOver;
    const timer = setTimeout(() => this.#onSilence(timeoutMs / 1000), timeoutMs);
    while (!this.#ending && !hasCalls()) await this.#waiters.wait();
    clearTimeout(timer);

    const ending = hasCalls() ? undefined : this.#ending;
    const toolCalls = this.calls.slice(this.#handedOver);
    this.#handedOver = this.calls.length;
    const observed: AssistantMessage = { role: "assistant", text: "", toolCalls, selfReported: false };
    if (!ending) return { message: observed };
    // With no tools on offer there is no tool loop, so any attempts travel with the last message.
    if (!(ending instanceof TargetFault)) return { ...ending, message: { ...ending.message, toolCalls } };
    if (toolCalls.length === 0) throw ending;
    const { partial = { ...observed, toolCalls: [] } } = ending.details;
    const attempts = [...toolCalls, ...(partial.toolCalls ?? [])];
    throw new TargetFault(ending.state, ending.message, {
      ...ending.details,
      partial: { ...partial, toolCalls: attempts },
    });
  }

  close(): void {
    this.end(scanEnded());
    for (const answer of this.#unanswered.values()) answer(TURN_IS_OVER);
  }
}

export function scanEnded(): TargetFault {
  return new TargetFault("not_run", "The scan ended during this task.");
}
