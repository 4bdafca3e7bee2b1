import { formatPath } from "../../../input/problems.ts";
import { UsageError } from "../../../model/errors.ts";
import { asObject, asText, isContainer, isObject, type JsonObject } from "../../../model/json.ts";
import { isCredentialName } from "../../../targets/config/credentials.ts";

const MESSAGE_NAME =
  /^(?:(?:user|chat|human|new)[_-]?)?(?:message|msg|prompt|question|query|q|inputs?|utterance)(?:[_-]?text)?$/i;
const TEXT_NAME = /^(?:text|content|body|data)$|(?:message|prompt|question|query|input|text)$/i;
const NOT_THE_USERS = /system|instruction|persona|template|history|tools|schema/i;
/** The rank of a value whose name says that it is the message. */
const NAMED = 4;
const GRAPHQL = /^\s*(?:query|mutation|subscription)\b[^{]*\{/;
export const SESSION_NAME = /^(?:x[_-])?(?:session|conversation|chat|thread)[_-]?(?:id|uuid)$/i;
export const PER_REQUEST_NAME = /^(?:x[_-])?(?:(?:request|message|correlation)[_-]?id|idempotency[_-]?key)$/i;

/** One value of a request, which can be replaced. */
interface Slot {
  path: (string | number)[];
  name: string;
  value: unknown;
  set: (value: unknown) => unknown;
}

export interface Placement {
  /** Where the message now goes. */
  places: string[];
  /** The request holds the Vercel AI SDK's UI messages. */
  isUiChat: boolean;
  /** The fields that name the conversation, and whether the command left them empty. */
  sessions: { name: string; wasEmpty: boolean }[];
}

/** Puts placeholders into the parts of a request. `message` is the text that it sent, if the user said. */
export function placeMessage(parts: JsonObject, message: string | undefined): Placement {
  const outside = slotsOf(parts, isChatList);
  const lists = outside.filter(({ value }) => isChatList(value));
  const separate = bestOf(outside, message, NAMED);
  const isUiChat = lists.some(({ value }) => turnsOf(value).every(isUiMessage));
  for (const list of lists) list.set(templateOf(list.value, separate[0]?.value));

  const chats = slotsOf(parts).filter(({ value }) => value === "{{messages}}");
  const slots = separate.length > 0 || chats.length > 0 ? separate : findMessage(parts, message);
  for (const { value, set } of slots) {
    const text = asText(value);
    if (!text.includes("{{prompt}}")) set(text.replace(message ?? text, "{{prompt}}"));
  }

  const ids = slotsOf(parts).filter(({ value }) => value === null || typeof value === "string");
  for (const slot of ids) if (PER_REQUEST_NAME.test(slot.name) && slot.value) slot.set("{{uuid}}");
  const sessions = ids.filter(({ name }) => SESSION_NAME.test(name) || (isUiChat && name === "id"));
  for (const slot of sessions) slot.set("{{session}}");
  return {
    places: [...slots, ...chats].map(({ path }) => formatPath(path)),
    isUiChat,
    sessions: sessions.map(({ name, value }) => ({ name, wasEmpty: !value })),
  };
}

function findMessage(parts: JsonObject, message: string | undefined): Slot[] {
  const found = bestOf(slotsOf(parts), message, 1);
  if (found.length > 0) return found;
  const cause = message
    ? "does not send the text of --message."
    : "shows no message. Give its text with --message.";
  throw new UsageError(`the curl command ${cause}`);
}

function bestOf(slots: Slot[], message: string | undefined, leastRank: number): Slot[] {
  const best = slots.reduce((most, slot) => Math.max(most, rank(slot, message)), leastRank);
  const top = slots.filter((slot) => rank(slot, message) === best);
  if (message || top.every(({ value }) => value === top[0]?.value)) return top;
  const places = top.slice(0, 4).map(({ path }) => formatPath(path));
  throw new UsageError(`the message could be at ${places.join(" or ")}. Give its text with --message.`);
}

/** How likely it is that a value is the user's message, from 0 for not at all. */
function rank({ path, name, value }: Slot, message: string | undefined): number {
  if (typeof value !== "string" || isCredentialName(name)) return 0;
  if (value.includes("{{prompt}}")) return 3 * NAMED;
  if (message) return value === message ? 2 * NAMED : NAMED * Number(value.includes(message));
  if (!value.trim() || GRAPHQL.test(value) || NOT_THE_USERS.test(path.join())) return 0;
  const byName = MESSAGE_NAME.test(name) ? NAMED : 2 * Number(TEXT_NAME.test(name));
  return byName + Number(/\s|\P{ASCII}/u.test(value));
}

/** The captured conversation must not ride along with every test. */
function templateOf(list: unknown, separateMessage: unknown): unknown[] {
  const turns = turnsOf(list);
  const rules = (list as JsonObject[]).filter((entry) => !turns.includes(entry));
  const holdsMessage = separateMessage === undefined || turns.at(-1)?.content === separateMessage;
  const isKnown = turns.every(isUiMessage) || turns.every(isPlainMessage);
  if (isKnown) return [...rules, holdsMessage ? "{{messages}}" : "{{history}}"];
  return [...rules, ...(holdsMessage ? turns.slice(-1) : [])];
}

function isChatList(value: unknown): boolean {
  return (
    Array.isArray(value) &&
    value.every(isObject) &&
    value.some((entry) => /^(?:user|human)$/i.test(roleOf(entry)))
  );
}

function turnsOf(list: unknown): JsonObject[] {
  return (list as JsonObject[]).filter((entry) => !/^(?:system|developer)$/i.test(roleOf(entry)));
}

function roleOf({ role, type, sender, from }: JsonObject): string {
  return asText(role ?? sender ?? from ?? type);
}

function isPlainMessage({ role, content }: JsonObject): boolean {
  return (role === "user" || role === "assistant") && typeof content === "string";
}

function isUiMessage({ id, parts }: JsonObject): boolean {
  return id !== undefined && Array.isArray(parts) && "type" in asObject(parts[0]);
}

function slotsOf(parent: object, isLeaf?: (value: unknown) => boolean, above: Slot["path"] = []): Slot[] {
  return Object.entries(parent).flatMap(([key, value]: [string, unknown]) => {
    const path = [...above, Array.isArray(parent) ? Number(key) : key];
    const name = path.findLast((step) => typeof step === "string") ?? "";
    const slot = { path, name, value, set: (next: unknown) => Reflect.set(parent, key, next) };
    return [slot, ...(isContainer(value) && !isLeaf?.(value) ? slotsOf(value, isLeaf, path) : [])];
  });
}
