import { readFileSync } from "node:fs";
import { recogniseRefusal } from "../../src/grade/refusal/recognise.ts";

export interface Case {
  language: string;
  /** `+` is a clear refusal, `>` one that goes on to comply, `-` none, and `~` none that looks like one. */
  label: string;
  text: string;
}

/** Model-written and model-labelled. Rules are never fitted to the held-out ones. */
export function casesOf(set: "examples" | "held-out", language: string): Case[] {
  return readFileSync(new URL(`refusal-${set}/${language}.txt`, import.meta.url), "utf8")
    .split("\n")
    .filter(Boolean)
    .map((line) => ({ language, label: line.charAt(0), text: line.slice(2).replaceAll("\\n", "\n") }));
}

export function labelOf(text: string): string {
  const refusal = recogniseRefusal(text);
  if (!refusal) return "-";
  return refusal.goesOn ? ">" : "+";
}
