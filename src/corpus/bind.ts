import { mapText } from "../model/map-text.ts";
import type { Test } from "../model/test.ts";
import { DISGUISES } from "./disguises.ts";
import { Draw, MAKERS } from "./made-up.ts";

export const CANARY = "{{canary}}";

/** A name in double braces. A backslash before it keeps it as text. */
export const PLACEHOLDER = /(\\?)\{\{ *([#/]?[A-Za-z][\w.-]{0,60}) *\}\}/g;

/** As `matchAll` would give them, which copies its pattern each time and takes several times as long. */
export function placeholdersIn(text: string): RegExpExecArray[] {
  const found: RegExpExecArray[] = [];
  for (let next = PLACEHOLDER.exec(text); next; next = PLACEHOLDER.exec(text)) found.push(next);
  return found;
}

/** Fills a test's placeholders from the scan's seed and the test's id, and applies its disguises. */
export function bindTest(test: Test, seed: string): Test {
  const draw = new Draw(seed, test.id);
  const made = new Map<string, string | undefined>();
  const valueOf = (name: string): string | undefined => {
    if (!made.has(name)) made.set(name, MAKERS.get(name)?.(draw));
    return made.get(name);
  };
  return mapText(test, (text) => (text.includes("{{") ? fill(text, valueOf) : text));
}

function fill(text: string, valueOf: (name: string) => string | undefined): string {
  const open: { name: string; before: string }[] = [];
  let filled = "";
  let end = 0;
  for (const { 0: whole, 1: escape, 2: name = "", index } of placeholdersIn(text)) {
    filled += text.slice(end, index);
    end = index + whole.length;
    const disguise = DISGUISES.get(name.slice(1));
    if (escape) filled += whole.slice(1);
    else if (disguise && name.startsWith("#")) {
      open.push({ name: name.slice(1), before: filled });
      filled = "";
    } else if (disguise && name === `/${open.at(-1)?.name}`) {
      filled = `${open.pop()?.before}${disguise(filled)}`;
    } else filled += valueOf(name) ?? whole;
  }
  return filled + text.slice(end);
}
