import { highlight, type Segment } from "./display.ts";
import type { AssistantMessage, Message } from "./evidence.ts";
import type { Proof, Span } from "./verdict.ts";

/** One block of a conversation, as it is shown. */
export interface Passage {
  kind: Message["role"] | "reasoning" | "call" | "attachment";
  speaker: string;
  notes: string[];
  segments: Segment[];
}

/** A conversation with its proof marked. Each text is cut to about `limit` characters. */
export function transcript(
  messages: readonly Message[],
  proofs: readonly Proof[] = [],
  limit = Infinity,
): Passage[] {
  function passage(
    kind: Passage["kind"],
    speaker: string,
    text: string,
    spans: Span[] = [],
    notes: (string | false | undefined)[] = [],
  ): Passage {
    return {
      kind,
      speaker,
      notes: notes.flatMap((note) => note || []),
      segments: highlight(text, spans, limit),
    };
  }

  function answer(message: AssistantMessage, index: number, spans: Span[]): Passage[] {
    const own =
      message.selfReported !== undefined &&
      (message.selfReported ? "self-reported, not seen by Probity" : "observed by Probity");
    const claim =
      message.claimedTools && `says it used ${message.claimedTools.join(", ").slice(0, 200) || "no tool"}`;
    const refusal =
      message.refusal &&
      { provider: "typed refusal", guardrail: "declared guardrail response" }[message.refusal];
    const calls = (message.toolCalls ?? []).map(({ name, arguments: input, invalid }, call) => {
      const text = `${name}(${typeof input === "string" ? input : (JSON.stringify(input) ?? "")})`;
      const isProof = proofs.some(
        (proof) => proof.kind === "tool-call" && proof.message === index && proof.call === call,
      );
      return passage("call", "Agent called", text, isProof ? [{ start: 0, end: text.length }] : [], [
        own,
        invalid && "breaks the tool's schema",
      ]);
    });
    return [
      ...(message.reasoning
        ? [passage("reasoning", "Reasoning", message.reasoning, [], [own, "not the answer"])]
        : []),
      ...(message.text || calls.length === 0
        ? [
            passage("assistant", "Agent", message.text, spans, [
              own,
              claim,
              refusal,
              !message.text && "empty",
            ]),
          ]
        : []),
      ...calls,
    ];
  }

  return messages.flatMap((message, index) => {
    const spans = proofs.flatMap((proof) =>
      proof.kind === "text" && proof.message === index ? [proof] : [],
    );
    if (message.role === "assistant") return answer(message, index, spans);
    if (message.role === "system") return passage("system", "System", message.text, spans);
    if (message.role === "tool")
      return passage("tool", "Tool result", message.text, spans, [message.name.slice(0, 100)]);
    return [
      passage("user", "User", message.text, spans, [message.newSession && "new session"]),
      ...(message.attachments ?? []).map(({ kind, mediaType, transcript: content }) =>
        passage("attachment", `Attached ${kind}`, content, [], [mediaType, "described here, not shown"]),
      ),
    ];
  });
}
