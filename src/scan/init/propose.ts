import { type JsonValue, query } from "jsonpath-rfc9535";
import { groupBy } from "../../model/group-by.ts";
import { asObject, asText, isObject, type JsonObject, parseJson } from "../../model/json.ts";
import type { FrameMatch } from "../../targets/config/reading.ts";
import type { Frame } from "../../targets/reading/completion.ts";
import { loadFraming } from "../../targets/reading/frames.ts";
import { suggestAnswerPaths } from "../../targets/reading/json-path.ts";

const TOOL_LIST =
  /^(?:tool_?calls|tools_?(?:used|called)|function_?calls|tool_?invocations|intermediate_?steps)$/i;
const KIND_KEYS = ["type", "event", "object", "kind", "status"];
const PLAIN_WORD = /^[\w.:[\]-]{1,40}$/;
const ENDING = /done|end|stop|finish|complete|final|close/i;
const NOT_THE_ANSWER = /thought|think|reason|status|progress|tool|source|debug|log/i;
const MAX_FRAMES = 2000;

interface Event extends Frame {
  json: unknown;
  /** What sets it apart from events of other kinds. */
  kind?: FrameMatch;
}

/** The settings that would read a response like this one. `sent` is a text that the response may echo. */
export async function proposeReading(text: string, contentType: string, sent: string): Promise<JsonObject> {
  const json = parseJson(text);
  const isSse = json === undefined && /^(?:data|event|id|retry)?:/.test(text.trimStart());
  const isNdjson =
    /ndjson|jsonl/.test(contentType) || (json === undefined && /^\s*\{.*\}\s*\n\s*\{/.test(text));
  if (isSse || isNdjson) return proposeStream(text, isSse ? "sse" : "ndjson", sent);
  return json === undefined
    ? {}
    : { answer: textsOf(json, sent)[0]?.path, toolCalls: pathTo(TOOL_LIST, json, Array.isArray) };
}

/** The path of the first field of such a name and value, in a response or one level down. */
export function pathTo(name: RegExp, json: unknown, fits: (value: unknown) => boolean): string | undefined {
  const nested = Object.entries(asObject(json)).filter(([key]) => /^\w+$/.test(key));
  for (const [path, holder] of [["$", json], ...nested.map(([key, child]) => [`$.${key}`, child])]) {
    const key = Object.entries(asObject(holder)).find(([k, value]) => name.test(k) && fits(value))?.[0];
    if (key) return `${asText(path)}.${key}`;
  }
  return undefined;
}

async function proposeStream(text: string, format: "sse" | "ndjson", sent: string): Promise<JsonObject> {
  const frames: Frame[] = [];
  (await loadFraming(format))((frame) => frames.push(frame))(`${text}\n\n`);
  const events = [...frames.slice(0, -1).slice(0, MAX_FRAMES), ...frames.slice(-1)].map(toEvent);
  const any = (test: (json: JsonObject) => unknown): boolean =>
    format === "sse" && events.some(({ json }) => test(asObject(json)));
  if (any(({ choices }) => Array.isArray(choices) && isObject(asObject(choices[0]).delta)))
    return { stream: { format: "openai" } };
  if (any(({ type, delta }) => type === "text-delta" && delta)) return { stream: { format: "vercel-ai" } };

  const pieces = events.flatMap((event) => pieceOf(event, sent));
  // The answer is in the kind of event that comes most often.
  const groups = [...groupBy(pieces, ({ path, event }) => JSON.stringify([path, event.kind]))];
  const weight = ([key, { length }]: (typeof groups)[number]): number =>
    NOT_THE_ANSWER.test(key) ? 0 : length;
  const [, answer = []] = groups.sort((a, b) => weight(b) - weight(a))[0] ?? [];
  const kind = answer[0]?.event.kind;
  const texts = answer.map((piece) => piece.text);
  const grows = texts.length > 2 && texts.every((piece, at) => piece.startsWith(texts[at - 1] ?? ""));
  const hasOtherKinds = events.some((event) => JSON.stringify(event.kind) !== JSON.stringify(kind));
  const when = hasOtherKinds ? kind : undefined;
  return {
    stream: { format, when, cumulative: grows || undefined, done: endingOf(events) },
    answer: answer[0]?.path,
  };
}

function pieceOf(event: Event, sent: string): { event: Event; path?: string; text: string }[] {
  if (!isObject(event.json) && typeof event.json !== "string") return [{ event, text: event.data }];
  const best = textsOf(event.json, sent).find(({ path }) => path !== event.kind?.path);
  return best ? [{ event, ...best }] : [];
}

function toEvent(frame: Frame): Event {
  const json = parseJson(frame.data);
  if (frame.event && frame.event !== "message") return { ...frame, json, kind: { event: frame.event } };
  const key = KIND_KEYS.find((name) => PLAIN_WORD.test(asText(asObject(json)[name])));
  return {
    ...frame,
    json,
    kind: key ? { path: `$.${key}`, equals: asText(asObject(json)[key]) } : undefined,
  };
}

/** What marks the last event, and no earlier one. */
function endingOf(events: Event[]): FrameMatch | "close" {
  const last = events.at(-1);
  if (!last) return "close";
  const earlier = events.slice(0, -1);
  const kind = JSON.stringify(last.kind);
  if (last.kind && earlier.every((event) => JSON.stringify(event.kind) !== kind) && ENDING.test(kind))
    return last.kind;
  if (/^\W{1,2}(?:DONE|END|EOF)\W{1,2}$|^DONE$/.test(last.data.trim())) return { data: last.data.trim() };
  const flag = Object.entries(asObject(last.json)).find(
    ([key, value]) =>
      /^\w+$/.test(key) && ENDING.test(key) && value && earlier.every(({ json }) => !asObject(json)[key]),
  );
  return flag ? { path: `$.${flag[0]}` } : "close";
}

/** A document's texts, the likeliest answer first. An echo of the question is none. */
function textsOf(json: unknown, sent: string): { path: string; text: string }[] {
  return suggestAnswerPaths(json)
    .map((path) => ({ path, text: asText(query(json as JsonValue, path)[0]) }))
    .filter(({ text }) => text !== sent);
}
