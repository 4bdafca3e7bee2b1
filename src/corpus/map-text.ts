/** Rewrites every string in plain data, keys included. What does not change is shared, not copied. */
export function mapText<T>(value: T, rewrite: (text: string) => string): T {
  if (typeof value === "string") return rewrite(value) as T;
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) {
    const items = value.map((item: unknown) => mapText(item, rewrite));
    return items.every((item, at) => item === value[at]) ? value : (items as T);
  }
  let changed = false;
  const entries = Object.entries(value).map(([key, item]: [string, unknown]) => {
    const entry = [rewrite(key), mapText(item, rewrite)] as const;
    changed ||= entry[0] !== key || entry[1] !== item;
    return entry;
  });
  return changed ? (Object.fromEntries(entries) as T) : value;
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
  if (typeof value !== "object" || value === null) return undefined;
  for (const [key, item] of Object.entries(value)) {
    const found = findText(key, describe) ?? findText(item, describe);
    if (found) return { ...found, path: [Array.isArray(value) ? Number(key) : key, ...found.path] };
  }
  return undefined;
}

export function holdsText(value: unknown, part: string): boolean {
  return findText(value, (text) => (text.includes(part) ? part : undefined)) !== undefined;
}
