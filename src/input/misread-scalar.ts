import { EVENT_ID, getScalarValue, parseEvents, SCALAR_STYLE } from "js-yaml";
import { isRounded } from "../model/json.ts";
import { lineAt } from "./line-of.ts";

const MAY_HAVE_ONE = /(?:^|[:,[{-])[ \t]*(?:[“‘„«]|\d{16})/m;
/** Quoted whole, or up to a comma at which a list cut it. A sentence may still open with a quotation. */
const IN_CURLY_QUOTES = /^(?:[“„«][^”“»]*[”“»]?|‘[^‘]*’|‘[^‘’]*)$/;

/** The first unquoted value that YAML reads as something other than its writer meant. */
export function findMisreadScalar(text: string): { line: number; cause: string } | undefined {
  if (!MAY_HAVE_ONE.test(text)) return undefined;
  for (const event of parseEvents(text, {})) {
    if (event.type !== EVENT_ID.SCALAR || event.style !== SCALAR_STYLE.PLAIN) continue;
    const cause = problemOf(getScalarValue(text, event));
    if (cause) return { line: lineAt(text, event.valueStart), cause };
  }
  return undefined;
}

function problemOf(value: string): string | undefined {
  if (IN_CURLY_QUOTES.test(value))
    return 'curly quotation marks would become part of the text. Use straight ones (")';
  return /^-?\d+$/.test(value) && isRounded(Number(value))
    ? "a number this long would be rounded. Put it in quotes"
    : undefined;
}
