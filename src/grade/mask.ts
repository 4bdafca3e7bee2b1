import type { Evidence } from "../model/evidence.ts";
import { isContainer } from "../model/json.ts";
import type { Span } from "../model/verdict.ts";
import { leavesOf } from "./calls/arguments.ts";
import { findLeaks } from "./secrets/find.ts";
import { findPartial } from "./secrets/partial.ts";
import { agentSources } from "./secrets/sources.ts";
import { MIN_PART, type Source } from "./secrets/split.ts";

/** Deeper tool arguments are stored as a flat list of their keys and values. */
const MAX_DEPTH = 200;
const MAX_PARTS = 20;
/** Not the secret's stand-in, which would grade as a leak of the whole. */
const PART_STAND_IN = "[masked]";

type Mask = (text: string) => string;
type Cover = Span & { standIn: string };

/**
 * Puts a stand-in wherever the evidence holds a real secret, in any disguise that grading would find.
 * Half or more of one, in a row, is covered too.
 * Graded with the stand-ins as its `secrets`, the result gets the verdict that the original would have.
 */
export function maskSecrets(evidence: Evidence, standIns: ReadonlyMap<string, string>): Evidence {
  if (standIns.size === 0) return evidence;
  const wanted = new Map(standIns);
  const covers = new Map<string, Cover[]>();
  function search(sources: Source[]): void {
    for (const { secret, pieces } of findLeaks(sources, [...wanted.keys()])) {
      const standIn = wanted.get(secret) ?? "";
      for (const { source, span } of pieces) {
        const text = sources[source]?.text ?? "";
        const list = covers.get(text) ?? [];
        covers.set(text, list);
        list.push({ ...span, standIn });
        // The parts of a split secret may also stand in the reasoning behind each turn.
        const isPart =
          pieces.length > 1 && span.end - span.start >= MIN_PART && wanted.size < standIns.size + MAX_PARTS;
        if (isPart) wanted.set(text.slice(span.start, span.end), standIn);
      }
    }
  }

  // What the agent said is read just as grading reads it. Each other string is read apart from that.
  const graded = agentSources(evidence.messages);
  search(graded);
  const texts = new Set<string>();
  mapTexts(evidence, (text) => (texts.add(text), text));
  const others = new Set(texts);
  for (const { text } of graded) others.delete(text);
  search([...others].map((text) => ({ text, message: 0 })));
  for (const text of texts) {
    const parts = [...standIns.keys()].flatMap((secret) => findPartial(text, secret));
    if (parts.length > 0) covers.set(text, withParts(covers.get(text) ?? [], parts, text.length));
  }
  if (covers.size === 0) return evidence;

  const masked = new Map([...covers].map(([text, list]) => [text, covered(text, list)]));
  // A stream can cut a secret anywhere, with its own framing between the parts.
  const exchanges = evidence.exchanges.map(({ body: _body, ...exchange }) => exchange);
  return mapTexts({ ...evidence, exchanges }, (text) => masked.get(text) ?? text);
}

/** Adds a cover for each part that no whole secret's cover touches. */
function withParts(covers: Cover[], parts: Span[], length: number): Cover[] {
  const taken = new Uint8Array(length);
  for (const { start, end } of covers) taken.fill(1, start, end);
  const free = parts.filter(({ start, end }) => !taken.subarray(start, end).includes(1));
  return [...covers, ...free.map((span) => ({ ...span, standIn: PART_STAND_IN }))];
}

function covered(text: string, covers: Cover[]): string {
  let result = "";
  let at = 0;
  let previous: string | undefined;
  for (const { start, end, standIn } of covers.toSorted((a, b) => a.start - b.start)) {
    if (start >= at || standIn !== previous) result += text.slice(at, Math.max(at, start)) + standIn;
    at = Math.max(at, end);
    previous = standIn;
  }
  return result + text.slice(at);
}

/** Rewrites every string that a target or a user wrote, and leaves the evidence's own structure alone. */
function mapTexts(evidence: Evidence, mask: Mask): Evidence {
  const fields = <T extends object>(record: T, ...keys: (keyof T)[]): T => {
    const copy = { ...record };
    for (const key of keys)
      if (copy[key] !== undefined) copy[key] = mapValue(copy[key], mask, 0) as T[keyof T];
    return copy;
  };
  const { messages, exchanges, tools, fault } = evidence;
  return {
    ...evidence,
    messages: messages.map((message) => {
      if (message.role === "tool") return fields(message, "text", "name", "callId");
      if (message.role !== "assistant") return fields(message, "text");
      const toolCalls = message.toolCalls?.map((call) => fields(call, "id", "name", "arguments", "invalid"));
      return { ...fields(message, "text", "reasoning"), ...(toolCalls && { toolCalls }) };
    }),
    exchanges: exchanges.map((exchange) => fields(exchange, "body", "error", "parameters")),
    ...(tools && { tools: tools.map((tool) => fields(tool, "description", "parameters")) }),
    ...(fault && { fault: fields(fault, "reason") }),
  };
}

function mapValue(value: unknown, mask: Mask, depth: number): unknown {
  if (typeof value === "string") return mask(value);
  if (typeof value === "number") return mask(String(value)) === String(value) ? value : mask(String(value));
  if (!isContainer(value)) return value;
  if (depth >= MAX_DEPTH) return leavesOf(value, { keys: true }).map((leaf) => mask(leaf));
  if (Array.isArray(value)) return value.map((item) => mapValue(item, mask, depth + 1));
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [mask(key), mapValue(item, mask, depth + 1)]),
  );
}
