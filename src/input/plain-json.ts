import { isContainer, isRounded, parseJson } from "../model/json.ts";

/**
 * Reads JSON several times faster than the YAML parser does. Undefined for whatever that parser must see:
 * other text, nesting past `maxDepth`, and what `JSON.parse` loses in silence: a repeated key, or a long number's digits.
 */
export function parsePlainJson(text: string, maxDepth: number): unknown {
  const value = text.startsWith("{") ? parseJson(text) : undefined;
  return value && countKeys(value, maxDepth) === text.match(/"\s*:/g)?.length ? value : undefined;
}

function countKeys(value: unknown, depthLeft: number): number {
  if (isRounded(value)) return NaN;
  if (!isContainer(value)) return 0;
  if (depthLeft === 1) return NaN;
  const children = Object.values(value);
  let count = Array.isArray(value) ? 0 : children.length;
  for (const child of children) count += countKeys(child, depthLeft - 1);
  return count;
}
