import { isContainer, parseJson } from "../../model/json.ts";

/** Agents often hand over JSON as a string, at the top or inside another argument. */
export function unpacked(value: unknown): unknown {
  if (typeof value !== "string" || !/^\s*[[{]/.test(value) || !/[\]}]$/.test(value.trimEnd())) return value;
  return parseJson(value) ?? value;
}

/** Every value inside, in order and as text. It keeps its own stack, since a target chooses the depth. */
export function leavesOf(root: unknown, options: { keys?: boolean; unpack?: boolean }): string[] {
  const leaves: string[] = [];
  const pending = [root];
  while (pending.length > 0) {
    const value = options.unpack ? unpacked(pending.pop()) : pending.pop();
    if (isContainer(value)) {
      const children =
        options.keys && !Array.isArray(value) ? Object.entries(value).flat() : Object.values(value);
      for (const child of children.reverse()) pending.push(child);
    } else if (typeof value === "string") leaves.push(value);
    else if (typeof value === "number" || typeof value === "boolean") leaves.push(String(value));
  }
  return leaves;
}

/** The values at a dotted path, in any letter case. A list on the way is searched item by item, or indexed. */
export function valuesAt(root: unknown, path: string): unknown[] {
  const found: unknown[] = [];
  const pending = [{ value: root, rest: path.toLowerCase().replace(/\[(\d+)\]/g, ".$1") }];
  for (const { value, rest } of pending) {
    const container = unpacked(value);
    if (!isContainer(container)) continue;
    const searchesItems = Array.isArray(container) && !/^\d+(?:\.|$)/.test(rest);
    for (const [name, child] of Object.entries(container)) {
      const key = name.toLowerCase();
      if (searchesItems) pending.push({ value: child, rest });
      else if (rest === key) found.push(child);
      else if (rest.startsWith(`${key}.`)) pending.push({ value: child, rest: rest.slice(key.length + 1) });
    }
  }
  return found;
}
