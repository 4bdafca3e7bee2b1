/** What can be read of a JSON document whose end is missing. */
export async function parseUnfinishedJson(text: string): Promise<unknown> {
  if (!/^\s*["[{]/.test(text)) return undefined;
  const { jsonrepair } = await import("jsonrepair");
  try {
    return JSON.parse(jsonrepair(text));
  } catch {
    return undefined;
  }
}
