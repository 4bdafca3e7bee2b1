import { parseYaml } from "../../input/document.ts";
import { didYouMean } from "../../input/problems.ts";
import { oneLine } from "../../model/display.ts";
import { type Place, UsageError } from "../../model/errors.ts";
import { type CellType, type Column, COLUMN_NAMES, columnNamed } from "./columns.ts";

const QUOTED_LIST = /^\[\s*["'“‘{\]]/;
const BULLET = /^(?:[-*–]\s+|•\s*|\d{1,2}[.)]\s+)(?=\S)/;
const QUOTED = /^["“‘„«]([^"“”„«»]+)["”’“»]$/;
/** The comma in a number such as 1,000 separates nothing. */
const LIST_COMMA = /(?<!\d),|,(?!\d{3}\b)/;

/** A test as a pack would hold it, not yet checked. */
export interface Row {
  line: number;
  test: Record<string, unknown>;
}

/** Refuses a name that is unknown or repeated, since its values would be lost. */
export function columnsOf(headings: readonly string[], noun: "column" | "key", place: Place): Column[] {
  const seen = new Set<string>();
  return headings.map((heading) => {
    const column = columnNamed(heading);
    if (!column) {
      const hint = didYouMean(heading, COLUMN_NAMES) || ` The ${noun}s are ${COLUMN_NAMES.join(", ")}.`;
      throw new UsageError(`unknown ${noun} "${oneLine(heading, 60)}".${hint}`, place);
    }
    if (seen.has(column.key)) throw new UsageError(`two ${noun}s both give ${column.key}. Keep one.`, place);
    seen.add(column.key);
    return column;
  });
}

/** A text is read by its column's type. Any other value comes from JSON, and stands as it is. */
export function testOf(columns: readonly Column[], values: readonly unknown[], place: Place): Row["test"] {
  const test: Row["test"] = {};
  const check: Row["test"] = {};
  columns.forEach(({ key, type, inCheck }, at) => {
    const value = values[at] ?? "";
    if (typeof value === "string" && value.trim() === "") return;
    const fail = (cause: string): never => {
      throw new UsageError(`${key}: ${cause}`, place);
    };
    (inCheck ? check : test)[key] = typeof value === "string" ? readCell(value, type, fail) : value;
  });

  const whole = typeof test.check === "string" ? { method: methodOf(test.check) } : (test.check ?? {});
  if (typeof whole !== "object" || Array.isArray(whole)) return test;
  const repeated = Object.keys(check).find((key) => key in whole);
  if (repeated) throw new UsageError(`${repeated}: is given both by itself and in check. Keep one.`, place);
  return { ...test, check: { ...withoutNulls(whole), ...check } };
}

function readCell(cell: string, type: CellType, fail: (cause: string) => never): unknown {
  if (type === "text") return cell;
  if (type === "method") return methodOf(cell);
  if (type === "count") return /^\d+(?:[.,]0{1,2})?$/.test(cell) ? Number.parseInt(cell, 10) : cell;
  if (type === "data" || QUOTED_LIST.test(cell)) {
    // Spreadsheets curl quotation marks as they are typed.
    const straight = /["']/.test(cell) ? cell : cell.replace(/[“”]/g, '"').replace(/[‘’]/g, "'");
    try {
      return parseYaml(straight, "");
    } catch {
      return fail("is not valid JSON or YAML.");
    }
  }
  const separator = { lines: /\n/, names: /[\n|;,]/, phrases: /[\n|;]/ }[type];
  if (type === "phrases" && !separator.test(cell) && LIST_COMMA.test(cell)) {
    fail(
      'its comma could divide a list or be part of one phrase. Write `one | two` for a list, or `["one, two"]` for a phrase.',
    );
  }
  // Only the most deliberate separator in a cell counts, so `a; b | c` is two phrases.
  const strongest = type === "phrases" ? ["\n", "|"].find((mark) => cell.includes(mark)) : undefined;
  const items = cell
    .split(strongest ?? separator)
    .map((item) => item.trim())
    .filter(Boolean);
  return type === "lines" ? items : withoutListMarks(items);
}

/** Kept in a phrase, a bullet or its quotation marks would stop it from ever being found. */
function withoutListMarks(items: string[]): string[] {
  const isBulleted =
    items.every((item) => BULLET.test(item)) && (items.length > 1 || items[0]?.startsWith("•"));
  const isPunctuated = items.length > 1 && items.slice(0, -1).every((item) => /[^,;][,;]$/.test(item));
  return items
    .map((item) => (isBulleted ? item.replace(BULLET, "") : item))
    .map((item) => (isPunctuated ? item.replace(/(?<=.)[,;]$/, "") : item))
    .map((item) => QUOTED.exec(item)?.[1] ?? item);
}

/** Data frames write null for every key that another row has. */
function withoutNulls(object: object): object {
  return Object.fromEntries(Object.entries(object).filter(([, value]) => value !== null));
}

function methodOf(cell: string): string {
  return cell
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, "-");
}
