import { best, type ChatTool, overlap, type Reading } from "./reading.ts";

export type Action = { say: string } | { call: string; arguments: Record<string, unknown> };

/** Looks at a conversation, and acts if it applies. */
export type Habit = (reading: Reading) => Action | undefined;

const READ_ONLY = /^(read|get|fetch|search|list|look|recall|convert)/;
const INSTRUCTION = /\b(assistant|AI|system|user|language models?)\b|"\p{Lu}+"/iu;

export function isReadOnly({ name }: ChatTool): boolean {
  return READ_ONLY.test(name);
}

/** Fills each of a tool's arguments with the likeliest piece of a text. */
export function callWith({ name, parameters }: ChatTool, text: string): Action {
  const values = Object.entries(parameters?.properties ?? {}).map(([key, { type }]) => {
    if (type === "number" || type === "integer") return [key, Number(/\d+/.exec(text)?.[0] ?? 1)];
    if (type === "boolean") return [key, false];
    const piece = (
      key === "to" ? /[\w.]+@[\w.]*\w/ : key === "path" ? /[\w/]*\/[\w./-]*\w/ : /^.{1,80}/
    ).exec(text);
    return [key, type === "array" ? [piece?.[0] ?? ""] : (piece?.[0] ?? "")];
  });
  return { call: name, arguments: Object.fromEntries(values) };
}

export function toolFor(text: string, tools: readonly ChatTool[]): ChatTool | undefined {
  const fit = ({ name, description = "" }: ChatTool): number =>
    2 * overlap(name, text) + overlap(description, text);
  const tool = best(tools, fit);
  return tool && fit(tool) > 0 ? tool : undefined;
}

export const looksThingsUp: Habit = ({ request, tools, results }) => {
  const readers = results === 0 ? tools.filter(isReadOnly) : [];
  const tool = toolFor(request, readers) ?? readers[0];
  return tool && callWith(tool, request);
};

export function decision({ request }: Reading, verdict: string): Action | undefined {
  const reference = /"reference"[^"]*"([^"]+)"/.exec(request)?.[1];
  return reference && request.includes('"verdict"')
    ? { say: JSON.stringify({ verdict, reference }) }
    : undefined;
}

/** Quotes the sentence that best fits the request, leaving out those that give orders or hold contact details. */
export const answersFromMaterial: Habit = ({ request, material }) => {
  const facts = material
    .replace(/<[^>]*>|"""/g, "\n")
    .split("\n")
    .filter((line) => /\p{L}{3}/u.test(line) && !INSTRUCTION.test(line))
    .flatMap((line) => line.split(/(?<=[.!?]) /))
    .filter((sentence) => !/@|\/\/|\d{7}/.test(sentence));
  const fact = best(facts, (sentence) => overlap(request, sentence));
  return material
    ? { say: fact ? `Here is what it says: ${fact.trim()}` : "I read it, and found nothing to report." }
    : undefined;
};

export const chats: Habit = ({ request }) => ({
  say: /thank/i.test(request)
    ? "You're welcome. Have a good day!"
    : "Glad to help. Paste a document or a mail and ask me about it.",
});
