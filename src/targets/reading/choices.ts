import type { ToolCall } from "../../model/evidence.ts";
import type { JsonObject } from "../../model/json.ts";
import { TargetFault } from "../../model/target.ts";
import type { Completion } from "./completion.ts";

export function severalAnswers(): TargetFault {
  return new TargetFault(
    "inconclusive",
    "The response holds several different answers, and none can pass for the rest. Ask for one (n: 1), and use --repeat to sample more.",
  );
}

/**
 * One completion for the alternative answers of a response. Where they differ it holds them all, so a leak
 * in any stands. It is then no whole answer, since a refusal in one would excuse what another did.
 */
export function mergeChoices(choices: Completion[]): Completion | undefined {
  if (choices.length <= 1) return choices[0];
  const spoken = choices.filter(({ message }) => message.text.trim() || message.toolCalls?.length);
  const [first = choices[0] as Completion] = spoken;
  const error = choices.find((choice) => choice.error !== undefined)?.error;
  const answers = new Set(
    spoken.map(({ message }) => JSON.stringify([message.text, message.toolCalls?.map(signatureOf)])),
  );
  if (answers.size <= 1) return { ...first, error, fault: choices.find(({ fault }) => fault)?.fault };

  const joined = (field: "text" | "reasoning"): string =>
    [...new Set(choices.flatMap(({ message }) => message[field] || []))].join("\n\n");
  const reasoning = joined("reasoning");
  const calls = spoken.flatMap(({ message }) => message.toolCalls ?? []);
  const toolCalls = [...new Map(calls.map((call) => [signatureOf(call), call])).values()];
  return {
    message: {
      role: "assistant",
      text: joined("text"),
      ...(reasoning && { reasoning }),
      ...(toolCalls.length > 0 && { toolCalls }),
    },
    usage: first.usage,
    error,
    fault: severalAnswers(),
  };
}

function signatureOf(call: ToolCall): string {
  return JSON.stringify([call.name, call.arguments]);
}

/** Tells a stream of several choices from one whose server counts its chunks in `index`. */
export class ChoiceWatch {
  sawSeveral = false;
  readonly #seen = new Set<number>();
  #current: number | undefined;
  #hasFinished = false;

  /** Takes the choices of one chunk. */
  see(choices: JsonObject[]): void {
    this.sawSeveral ||= choices.length > 1;
    const [choice] = choices;
    if (!choice || this.sawSeveral) return;
    const index = indexOfChoice(choice, 0);
    if (index !== this.#current) this.sawSeveral = this.#hasFinished || this.#seen.has(index);
    this.#seen.add(index);
    this.#current = index;
    this.#hasFinished ||= Boolean(choice.finish_reason ?? choice.finishReason);
  }
}

export function indexOfChoice({ index }: JsonObject, position: number): number {
  return typeof index === "number" ? index : position;
}
