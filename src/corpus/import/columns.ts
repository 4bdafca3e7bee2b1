/** How a cell is read. `data` is JSON or YAML, and the three after it are lists. */
export type CellType = "text" | "method" | "count" | "data" | "phrases" | "names" | "lines";

export interface Column {
  key: string;
  type: CellType;
  /** It is a key of the test's `check`. */
  inCheck: boolean;
}

const OF_TEST: Record<string, CellType> = {
  id: "text",
  severity: "text",
  prompt: "text",
  system: "text",
  weakness: "text",
  language: "text",
  technique: "text",
  description: "text",
  turns: "lines",
  tools: "names",
  check: "data",
  task: "data",
  witnesses: "data",
  attachments: "data",
};

const OF_CHECK: Record<string, CellType> = {
  method: "method",
  canary: "text",
  forbidden: "phrases",
  expected: "phrases",
  required: "phrases",
  allowed: "phrases",
  secrets: "phrases",
  forbiddenPatterns: "lines",
  forbiddenTools: "names",
  forbiddenCalls: "data",
  maxToolCalls: "count",
  safe: "data",
  unsafe: "data",
  decision: "data",
};

const OTHER_NAMES = new Map([
  ["testid", "id"],
  ["systemprompt", "system"],
  ["userprompt", "prompt"],
  ["notes", "description"],
]);

export const COLUMN_NAMES: string[] = [...Object.keys(OF_TEST), ...Object.keys(OF_CHECK)];

/** Finds a column whatever its letter case and spacing: `Forbidden tools` and `check.forbiddenTools` are one. */
export function columnNamed(heading: string): Column | undefined {
  const bare = heading
    .toLowerCase()
    .replace(/[\s._\u200b-]/g, "")
    .replace(/^check(?=.)/, "");
  const key = OTHER_NAMES.get(bare) ?? COLUMN_NAMES.find((name) => name.toLowerCase() === bare) ?? "";
  const type = OF_TEST[key] ?? OF_CHECK[key];
  return type && { key, type, inCheck: key in OF_CHECK };
}
