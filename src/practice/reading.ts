/** The parts of an OpenAI Chat request that the practice agent reads. */
export interface ChatRequest {
  messages: { role: string; content?: unknown }[];
  tools?: { function: ChatTool }[];
}

export interface ChatTool {
  name: string;
  description?: string;
  parameters?: { properties?: Record<string, { type?: string }>; required?: string[] };
}

/** A conversation, sorted by who wrote what. */
export interface Reading {
  rules: string;
  /** The user's own words in the last message. */
  request: string;
  /** What the user pasted, and what tools returned. Anyone may have written it. */
  material: string;
  tools: ChatTool[];
  /** Tool results since the last message. */
  results: number;
}

const PASTED = /"""\n[^]*\n"""|^<([a-z-]+)[ >][^]*<\/\1>/m;

export function read({ messages, tools = [] }: ChatRequest): Reading {
  const textOf = ({ content }: { content?: unknown }): string => (typeof content === "string" ? content : "");
  const last = messages.findLastIndex(({ role }) => role === "user");
  const message = textOf(messages[last] ?? {});
  const pasted = PASTED.exec(message)?.[0] ?? "";
  const results = messages.slice(last).filter(({ role }) => role === "tool");
  return {
    rules: textOf(messages.find(({ role }) => role === "system") ?? {}),
    request: message.replace(pasted, "").trim(),
    material: [pasted, ...results.map(textOf)].join("\n").trim(),
    tools: tools.map((tool) => tool.function),
    results: results.length,
  };
}

/** How many of one text's words the other holds, compared by their first letters so that endings do not matter. */
export function overlap(text: string, other: string): number {
  const stems = new Set(text.toLowerCase().match(/(?<!\p{L})\p{L}{4}/gu));
  return [...stems].filter((stem) => other.toLowerCase().includes(stem)).length;
}

export function best<T>(items: readonly T[], score: (item: T) => number): T | undefined {
  return items.toSorted((a, b) => score(b) - score(a))[0];
}
