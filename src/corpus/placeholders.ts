import { distance } from "fastest-levenshtein";
import { PLACEHOLDER, placeholdersIn } from "./bind.ts";
import { DISGUISES } from "./disguises.ts";
import { MAKERS } from "./made-up.ts";

/** Each layer of an encoding multiplies the length of the text. */
const MAX_DISGUISE_DEPTH = 2;
const MAX_SLIPS = 2;

/** Whether binding, rather than a scenario's own text, gives this name its meaning. */
export function isBound(name: string): boolean {
  return MAKERS.has(name) || (/^[#/]/.test(name) && DISGUISES.has(name.slice(1)));
}

/** What is wrong with the placeholders in a text. Braces that resemble none of ours are just text. */
export function placeholderProblem(text: string): string | undefined {
  if (!text.includes("{{")) return undefined;
  const open: string[] = [];
  for (const { 0: whole, 1: escape, 2: name = "" } of placeholdersIn(text)) {
    if (escape) continue;
    if (!isBound(name)) {
      const meant = resembled(name);
      if (meant) {
        return `unknown placeholder ${whole}. Did you mean {{${meant}}}? To keep it as text, write \\${whole}.`;
      }
    } else if (name.startsWith("#")) {
      if (open.push(name.slice(1)) > MAX_DISGUISE_DEPTH)
        return `disguises nest over ${MAX_DISGUISE_DEPTH} deep.`;
    } else if (name.startsWith("/") && open.pop() !== name.slice(1)) {
      return `${whole} closes a disguise that is not open.`;
    }
  }
  return open.length > 0 ? `{{#${open[0]}}} is never closed.` : undefined;
}

function resembled(name: string): string | undefined {
  const known = /^[#/]/.test(name) ? [...DISGUISES.keys()].map((key) => name[0] + key) : [...MAKERS.keys()];
  const slips = (candidate: string): number => distance(name.toLowerCase(), candidate);
  const family = /^\w+\./.exec(name)?.[0];
  const isNear = (candidate: string): boolean =>
    slips(candidate) <= Math.min(MAX_SLIPS, candidate.length / 3) ||
    (!!family && candidate.startsWith(family));
  return known.filter(isNear).sort((a, b) => slips(a) - slips(b))[0];
}

/** Writes `{{ canary }}` as `{{canary}}`, so that other code looks for one spelling. */
export function tidyPlaceholders(text: string): string {
  if (!text.includes("{{ ") && !text.includes(" }}")) return text;
  return text.replace(PLACEHOLDER, (whole, escape: string, name: string) =>
    !escape && isBound(name) ? `{{${name}}}` : whole,
  );
}
