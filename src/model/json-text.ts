/** JSON that is also harmless to print: `JSON.stringify` leaves C1 controls and direction overrides raw. */
export function jsonText(value: unknown, indent?: number): string {
  return printableJson(JSON.stringify(value, null, indent));
}

export function printableJson(json: string): string {
  return json.replace(
    /[\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** An object's JSON without its closing brace, so that more members can be streamed after it. */
export function openObject(value: object, indent?: number): string {
  return jsonText(value, indent).slice(0, -1).trimEnd();
}
