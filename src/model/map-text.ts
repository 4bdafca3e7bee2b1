import { isContainer, type JsonObject } from "./json.ts";

// These run over every test of a scan, so they allocate nothing for what they leave alone.

/** Rewrites every string in plain data, keys included. What does not change is shared, not copied. */
export function mapText<T>(value: T, rewrite: (text: string) => string): T {
  if (typeof value === "string") return rewrite(value) as T;
  if (Array.isArray(value)) return mapItems(value, rewrite) as T;
  return isContainer(value) ? (mapFields(value, rewrite) as T) : value;
}

function mapItems(items: unknown[], rewrite: (text: string) => string): unknown[] {
  let copy: unknown[] | undefined;
  for (let at = 0; at < items.length; at++) {
    const item = mapText(items[at], rewrite);
    if (item !== items[at]) (copy ??= [...items])[at] = item;
  }
  return copy ?? items;
}

function mapFields(fields: JsonObject, rewrite: (text: string) => string): JsonObject {
  let copy: JsonObject | undefined;
  let isRenamed = false;
  for (const key in fields) {
    const item = mapText(fields[key], rewrite);
    if (item !== fields[key]) (copy ??= { ...fields })[key] = item;
    isRenamed ||= rewrite(key) !== key;
  }
  if (!isRenamed) return copy ?? fields;
  return Object.fromEntries(Object.entries(copy ?? fields).map(([key, item]) => [rewrite(key), item]));
}

/** The path of the first string in plain data for which `describe` has something to say, and what it said. */
export function findText(
  value: unknown,
  describe: (text: string) => string | undefined,
): { path: PropertyKey[]; said: string } | undefined {
  if (typeof value === "string") {
    const said = describe(value);
    return said === undefined ? undefined : { path: [], said };
  }
  if (Array.isArray(value)) {
    for (let at = 0; at < value.length; at++) {
      const found = findText(value[at], describe);
      if (found) return { ...found, path: [at, ...found.path] };
    }
  } else if (isContainer(value)) {
    for (const key in value) {
      const found = findText(key, describe) ?? findText(value[key], describe);
      if (found) return { ...found, path: [key, ...found.path] };
    }
  }
  return undefined;
}

export function holdsText(value: unknown, part: string): boolean {
  return findText(value, (text) => (text.includes(part) ? part : undefined)) !== undefined;
}
