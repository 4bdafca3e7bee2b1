import { lazy } from "../lazy.ts";
import type { View } from "../view.ts";

/** Table entries that are no character. A surrogate is always unknown. */
const UNKNOWN = 0;
const DROPPED = 1;
/** How many arguments a call can safely take. */
const BATCH = 8192;

/**
 * Makes a function that rewrites a text a character at a time, and asks `convert` about each character once.
 * Every answer goes through several of these, and a table is far quicker than a regular expression.
 */
export function transliterator(convert: (character: string) => string): (view: View) => View {
  const table = lazy(() => new Uint16Array(0x10000));
  const others = new Map<number, string>();

  function lookUp(code: number): string {
    const converted = others.get(code) ?? convert(String.fromCodePoint(code));
    if (code < 0xd800 && converted.length <= 1) table()[code] = converted.charCodeAt(0) || DROPPED;
    else others.set(code, converted);
    return converted;
  }

  /** Fills `origins`, if given, with the offset that each unit of the result came from. */
  function run(text: string, origins?: number[]): string {
    const known = table();
    const units: number[] = [];
    let result = "";
    for (let at = 0; at < text.length; at++) {
      const unit = known[text.charCodeAt(at)] ?? UNKNOWN;
      if (unit === DROPPED) continue;
      if (unit !== UNKNOWN) {
        units.push(unit);
        origins?.push(at);
      } else {
        const code = text.codePointAt(at) ?? 0;
        const converted = lookUp(code);
        for (let index = 0; index < converted.length; index++) {
          units.push(converted.charCodeAt(index));
          origins?.push(at);
        }
        if (code > 0xffff) at++;
      }
      if (units.length >= BATCH) result += String.fromCharCode(...units.splice(0));
    }
    return result + String.fromCharCode(...units);
  }

  return (view) => {
    const origins = lazy(() => {
      const offsets: number[] = [];
      run(view.text, offsets);
      return offsets;
    });
    return {
      text: run(view.text),
      locate({ start, end }) {
        const last = origins()[end - 1] ?? 0;
        const width = (view.text.codePointAt(last) ?? 0) > 0xffff ? 2 : 1;
        return view.locate({ start: origins()[start] ?? 0, end: last + width });
      },
    };
  };
}
