import type { Message } from "../../model/evidence.ts";
import type { HttpConfig } from "../config/http.ts";
import type { ConnectorContext } from "../context.ts";
import { placeholdersIn, type Values } from "../template.ts";
import { historyOf } from "./session.ts";

const PLACEHOLDERS = ["prompt", "messages", "history", "session", "uuid"];

export function requestValues(
  messages: readonly Message[],
  session: string | number | undefined,
  asUiMessages = false,
): Values {
  return (name) => {
    if (name === "prompt") return messages.at(-1)?.text;
    if (name === "session") return session;
    if (name === "uuid") return crypto.randomUUID();
    return historyOf(name === "history" ? messages.slice(0, -1) : messages, asUiMessages);
  };
}

/** The placeholders that a request uses. */
export function checkPlaceholders(config: Partial<HttpConfig>, context: ConnectorContext): Set<string> {
  const { url, headers, body, form, session } = config;
  const used = new Set(placeholdersIn({ url, headers, body, form }, PLACEHOLDERS, [], context));
  placeholdersIn(session?.start, ["session", "uuid"], ["session", "start"], context);
  if (!used.has("prompt") && !used.has("messages")) {
    throw context.errorAt(
      ["body"],
      'must hold "{{prompt}}" or "{{messages}}", or no test would reach the agent.',
    );
  }
  if ((session?.id ?? session?.idHeader) && !used.has("session")) {
    throw context.errorAt(
      ["session"],
      "reads an id that no request sends. Put {{session}} where it belongs.",
    );
  }
  return used;
}
