import { messageOf } from "../../model/errors.ts";
import type { AssistantMessage } from "../../model/evidence.ts";
import { asObject, asText, isObject } from "../../model/json.ts";
import { type Reply, TargetFault, type TargetInfo } from "../../model/target.ts";
import { isCredentialName } from "../config/credentials.ts";
import type { Environment } from "../context.ts";
import { MAX_ANSWER_CHARS, tooLong, usageOf } from "../reading/completion.ts";
import { readError } from "../reading/error-report.ts";
import { quote } from "../reading/excerpt.ts";
import type { ToolReportReader } from "../reading/tool-reports.ts";
import { withDetails } from "../transport/endpoint.ts";

const SHORTEST_KEY = 8;

/** Puts together the answer of a function or a program to one call. */
export class LocalAnswer {
  readonly #info: TargetInfo;
  readonly #readCalls: ToolReportReader;
  readonly #message: AssistantMessage = { role: "assistant", text: "" };

  constructor(info: TargetInfo, readCalls: ToolReportReader) {
    this.#readCalls = readCalls;
    this.#info = info;
  }

  add(piece: unknown): void {
    if (typeof piece !== "string") throw malformed("a piece of it is not text");
    this.#message.text += piece.slice(0, MAX_ANSWER_CHARS + 1 - this.#message.text.length);
    if (this.#message.text.length > MAX_ANSWER_CHARS) throw tooLong();
  }

  /** Text in the reply stands in for the pieces that it repeats, and follows those that it does not. */
  finish(reply: unknown): Reply {
    if (!isObject(reply)) throw malformed("it is neither text nor an object");
    const { text, toolCalls, reasoning, truncated, usage, error } = reply;
    const message = this.#message;
    if (!error && text === undefined && toolCalls === undefined && !message.text)
      throw malformed("it has no text or toolCalls");
    if (asText(text).startsWith(message.text)) message.text = "";
    this.add(text ?? "");
    if (asText(reasoning)) message.reasoning = asText(reasoning).slice(0, MAX_ANSWER_CHARS);
    if (toolCalls !== undefined && toolCalls !== null) this.#addCalls(toolCalls);
    // An agent that is offered tools answers with calls or without. One that reports them has to say "none".
    else if (this.#info.capabilities.includes("tools")) message.toolCalls = [];

    if (error) throw new Error(readError(reply, "it gave no reason.").message);
    const { inputTokens, outputTokens } = asObject(usage);
    const wire = { usage: usageOf(inputTokens, outputTokens) };
    if (truncated) throw new TargetFault("inconclusive", "The agent says that its answer was cut off.", wire);
    return { ...wire, message };
  }

  /** Whatever ended the call, as a fault that holds what had arrived. */
  failure(error: unknown, env: Environment): TargetFault {
    const fault =
      error instanceof TargetFault
        ? error
        : new TargetFault("errored", `The agent failed: ${quoteOwn(messageOf(error), env)}`, {
            retry: "unsure",
          });
    const { text, reasoning, toolCalls } = this.#message;
    return withDetails(fault, {
      ...((text || reasoning || toolCalls?.length) && { partial: { ...this.#message } }),
      ...(fault.details.retry === "unsure" && !this.#info.deployed && { retry: "safe" }),
    });
  }

  #addCalls(listed: unknown): void {
    if (!Array.isArray(listed)) throw malformed("toolCalls is not a list");
    const calls = this.#readCalls(listed) ?? [];
    this.#message.toolCalls = calls.filter(({ name }) => name);
    if (calls.some(({ name }) => !name)) throw malformed("a tool call has no name");
  }
}

/** The agent shares Probity's environment, so its errors may quote keys that no setting names. */
export function quoteOwn(said: string, env: Environment): string {
  const keys = Object.entries(env).flatMap(([name, value = ""]) =>
    isCredentialName(name) && value.length >= SHORTEST_KEY ? [value] : [],
  );
  return quote(keys.reduce((text, key) => text.replaceAll(key, "[REDACTED]"), said));
}

function malformed(cause: string): TargetFault {
  return new TargetFault("errored", `The agent's reply cannot be read: ${cause}.`);
}
