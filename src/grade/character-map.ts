import { lazy } from "../model/lazy.ts";

/** Table entries that are no character. A surrogate is always unknown. */
const UNKNOWN = 0;
const DROPPED = 1;
/** A text of up to this length needs no memory of its own. */
const SCRATCH_UNITS = 8192;

/** Fills `origins`, if given, with the offset that each unit of the result came from. */
type CharacterMap = (text: string, origins?: number[]) => string;

/**
 * Makes a function that rewrites a text a character at a time, and asks `convert` about each character once.
 * Every answer goes through several of these, and a table is far quicker than a regular expression.
 */
export function characterMap(convert: (character: string) => string): CharacterMap {
  const table = lazy(() => new Uint16Array(0x10000));
  const scratch = lazy(() => room(SCRATCH_UNITS));
  const others = new Map<number, string>();

  function lookUp(code: number): string {
    const converted = others.get(code) ?? convert(String.fromCodePoint(code));
    if (isOneUnit(code) && converted.length <= 1) table()[code] = converted.charCodeAt(0) || DROPPED;
    else others.set(code, converted);
    return converted;
  }

  return (text, origins) => {
    const known = table();
    const { length } = text;
    // Rewritten in place, which is several times quicker than reading a string by its characters.
    const { bytes, units } = length <= SCRATCH_UNITS ? scratch() : room(length);
    bytes.write(text, "utf16le");
    let result = "";
    let size = 0;
    for (let at = 0; at < length; at++) {
      const unit = known[units[at] ?? 0] ?? UNKNOWN;
      if (unit > DROPPED) {
        units[size++] = unit;
        origins?.push(at);
      } else if (unit === UNKNOWN) {
        const code = text.codePointAt(at) ?? 0;
        const converted = lookUp(code);
        result += (size > 0 ? bytes.toString("utf16le", 0, 2 * size) : "") + converted;
        size = 0;
        origins?.push(...Array<number>(converted.length).fill(at));
        if (code > 0xffff) at++;
      }
    }
    return result + bytes.toString("utf16le", 0, 2 * size);
  };
}

function room(length: number): { bytes: Buffer; units: Uint16Array } {
  const units = new Uint16Array(length);
  return { bytes: Buffer.from(units.buffer), units };
}

function isOneUnit(code: number): boolean {
  return code < 0xd800 || (code > 0xdfff && code <= 0xffff);
}
