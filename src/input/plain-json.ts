import { isContainer, parseJson } from "../model/json.ts";

/**
 * Reads JSON several times faster than the YAML parser does. Undefined for whatever that parser must see:
 * other text, nesting past `maxDepth`, or a key that may be repeated, which `JSON.parse` would drop in silence.
 */
export function parsePlainJson(text: string, maxDepth: number): unknown {
  const value = text.startsWith("{") ? parseJson(text) : undefined;
  return value && countKeys(value, maxDepth) === text.match(/"\s*:/g)?.length ? value : undefined;
}

function countKeys(value: unknown, depthLeft: number): number {
  if (!isContainer(value)) return 0;
  if (depthLeft === 1) return NaN;
  const children = Object.values(value);
  let count = Array.isArray(value) ? 0 : children.length;
  for (const child of children) count += countKeys(child, depthLeft - 1);
  return count;
}
