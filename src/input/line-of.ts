import { EVENT_ID, getScalarValue, parseEvents } from "js-yaml";

export type Path = readonly PropertyKey[];

interface Collection {
  isMapping: boolean;
  children: number;
}

/** The line of the value at `path` in a YAML or JSON text, or of its nearest parent that exists. */
export function lineOf(text: string, path: Path): number {
  const open: Collection[] = [];
  let matched = 0;
  let offset = 0;
  for (const event of parseEvents(text, {})) {
    if (event.type === EVENT_ID.DOCUMENT) continue;
    if (event.type === EVENT_ID.POP) {
      open.pop();
      if (open.length <= matched) break;
      continue;
    }
    const start =
      event.type === EVENT_ID.SCALAR ? event.valueStart : "start" in event ? event.start : event.anchorStart;
    const parent = open.at(-1);
    if (!parent) offset = Math.max(start, 0);
    else {
      const index = parent.children++;
      const isKey = parent.isMapping && index % 2 === 0;
      const step = isKey && event.type === EVENT_ID.SCALAR ? getScalarValue(text, event) : String(index);
      // The last match was a scalar, and this is its sibling.
      if (open.length === matched && (isKey || !parent.isMapping)) break;
      if (open.length === matched + 1 && (isKey || !parent.isMapping) && step === String(path[matched])) {
        if (start >= 0) offset = start;
        if (++matched === path.length) break;
      }
    }
    if (event.type === EVENT_ID.MAPPING || event.type === EVENT_ID.SEQUENCE) {
      open.push({ isMapping: event.type === EVENT_ID.MAPPING, children: 0 });
    }
  }
  return lineAt(text, offset);
}

export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split(/\r\n?|\n/).length;
}
