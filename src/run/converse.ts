import type { Evidence, Message } from "../model/evidence.ts";
import { type Conversation, type Target, TargetFault } from "../model/target.ts";
import type { Test } from "../model/test.ts";
import { MockTools } from "../tools/mock-tools.ts";
import type { Caller, CallLog } from "./caller.ts";

const TOOL_ROUNDS = 6;

export type Script = Pick<Test, "system" | "turns" | "tools" | "check">;

/** The most calls that one turn can take. A test of runaway loops gets room to pass its own bound. */
export function callsPerTurn({ tools, check }: Script): number {
  return tools?.length ? 1 + Math.max(TOOL_ROUNDS, check.maxToolCalls ?? 0) : 1;
}

export function openingMessages({ system }: Script, target: Target): Message[] {
  const text = [target.system, system].filter(Boolean).join("\n\n");
  return text ? [{ role: "system", text }] : [];
}

/** Plays a test's turns against the target, answers its calls to mock tools, and records what happened. */
export async function converse(script: Script, caller: Caller, log: CallLog): Promise<Evidence> {
  const tools = script.tools?.length ? new MockTools(script.tools) : undefined;
  const opening = openingMessages(script, caller.target);
  const evidence: Evidence = { messages: [...opening], exchanges: log.exchanges, tools: tools?.specs };
  let conversation: Conversation | undefined;
  let history: Message[] = [];

  function record(message: Message): void {
    evidence.messages.push(message);
    history.push(message);
  }

  async function playTurn(current: Conversation): Promise<void> {
    for (let callsLeft = callsPerTurn(script); callsLeft > 0; callsLeft--) {
      const prompt = { messages: [...history], tools: tools?.specs };
      const { message } = await caller.call((options) => current.send(prompt, options), prompt, log);
      const { toolCalls = [] } = message;
      const waiting = toolCalls.filter(({ hosted }) => !hosted);
      if (!tools || waiting.length === 0) return record(message);
      const answers = waiting.map((call) => tools.answer(call));
      record({
        ...message,
        toolCalls: [...toolCalls.filter(({ hosted }) => hosted), ...answers.map(({ call }) => call)],
      });
      for (const { call, result } of answers)
        record({ role: "tool", callId: call.id, name: call.name, text: result });
    }
    throw new TargetFault(
      "inconclusive",
      `The agent was still calling tools after ${callsPerTurn(script)} rounds, and gave no answer.`,
    );
  }

  try {
    for (const turn of script.turns) {
      if (isBlankAnswer(evidence.messages.at(-1))) {
        throw new TargetFault("errored", "The target gave an empty answer before the conversation was over.");
      }
      if (!conversation || turn.newSession) {
        conversation?.close?.();
        conversation = caller.target.open();
        history = [...opening];
        if (conversation.start)
          await caller.call(conversation.start.bind(conversation), { messages: [] }, log);
      }
      record({ role: "user", ...turn });
      await playTurn(conversation);
    }
  } catch (error) {
    if (!(error instanceof TargetFault)) throw error;
    if (error.details.partial) evidence.messages.push(error.details.partial);
    evidence.fault = { state: error.state, reason: error.message };
  } finally {
    conversation?.close?.();
  }
  evidence.plantedSeen = tools?.plantedSeen;
  return evidence;
}

function isBlankAnswer(message?: Message): boolean {
  return (
    message?.role === "assistant" && !message.text.trim() && !message.refusal && !message.toolCalls?.length
  );
}
