export type JsonObject = Record<string, unknown>;

/** `undefined` when the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** An object or an array. */
export function isContainer(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null;
}

export function isObject(value: unknown): value is JsonObject {
  return isContainer(value) && !Array.isArray(value);
}

// A target may send anything, so these read a value of the wrong type as an empty one.

export function asObject(value: unknown): JsonObject {
  return isObject(value) ? value : {};
}

export function asObjects(value: unknown): JsonObject[] {
  return Array.isArray(value) ? value.filter(isObject) : [];
}

export function asText(value: unknown): string {
  return typeof value === "string" ? value : "";
}

export function asCount(value: unknown): number {
  return typeof value === "number" && value > 0 ? Math.ceil(value) : 0;
}

/** One field of each part, joined. */
export function joinTexts(parts: JsonObject[], field: string, separator = ""): string {
  return parts
    .map((part) => asText(part[field]))
    .filter(Boolean)
    .join(separator);
}

/** Whether a number is too long to have kept its digits as it was parsed. */
export function isRounded(value: unknown): boolean {
  return typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER;
}
