import { UsageError } from "../../model/errors.ts";
import { isObject, parseJson } from "../../model/json.ts";
import { columnsOf, type Row, testOf } from "./row.ts";

/** Reads one test from each line that is not blank. */
export function readJsonLines(text: string, file: string): Row[] {
  return text.split(/\r\n?|\n/).flatMap((written, at) => {
    if (written.trim() === "") return [];
    const place = { file, line: at + 1 };
    const object = parseJson(written.trim());
    if (!isObject(object))
      throw new UsageError("each line must hold one whole JSON object, and this one does not.", place);
    const columns = columnsOf(Object.keys(object), "key", place);
    return { line: place.line, test: testOf(columns, Object.values(object), place) };
  });
}
