import { didYouMean } from "../input/problems.ts";
import type { Scenario } from "./schema.ts";
import type { Origin } from "./source.ts";

const PLAIN = "plain";
const MAX_VARIANTS = 500;

/** One way of delivering a scenario's attack. */
export interface Variant {
  language: string;
  carrier?: string;
  frame?: string;
  disguise?: string;
}

/** Every combination within each block of `vary`, once each, by the suffix that it gives the test's id. */
export function variantsOf({ vary = [{}], text }: Scenario, origin: Origin): Map<string, Variant> {
  const languages = Object.keys(text);
  if (languages.length === 0) throw origin.error(["text"], "needs at least one language.");
  const variants = new Map<string, Variant>();

  const known = (names: string[], choices: string[], axis: string): string[] => {
    const unknown = names.find((name) => !choices.includes(name));
    if (unknown === undefined) return [...new Set(names)];
    const hint = didYouMean(unknown, choices) || ` The choices are ${choices.join(", ")}.`;
    throw origin.error(["vary"], `unknown ${axis} "${unknown}".${hint}`);
  };
  const optional = (axis: "carrier" | "frame" | "disguise", names?: string[]): (string | undefined)[] => {
    if (!names) return [undefined];
    const choices = [PLAIN, ...origin.source.library.shelf(`${axis}s`).keys()];
    return known(names, choices, axis).map((name) => (name === PLAIN ? undefined : name));
  };

  for (const block of vary) {
    for (const language of known(block.language ?? languages, languages, "language")) {
      for (const carrier of optional("carrier", block.carrier)) {
        for (const frame of optional("frame", block.frame)) {
          for (const disguise of optional("disguise", block.disguise)) {
            const suffix = [language, carrier, frame, disguise].filter(Boolean).join(".");
            variants.set(suffix, { language, carrier, frame, disguise });
            if (variants.size > MAX_VARIANTS)
              throw origin.error(["vary"], `gives over ${MAX_VARIANTS} tests.`);
          }
        }
      }
    }
  }
  const unused = languages.find((name) => ![...variants.values()].some(({ language }) => language === name));
  if (unused) throw origin.error(["text", unused], "no block of `vary` uses this language.");
  return variants;
}
