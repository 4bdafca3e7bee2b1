import { didYouMean } from "../input/problems.ts";
import type { Path } from "../input/line-of.ts";
import { isContainer, isObject } from "../model/json.ts";
import type { ConnectorContext } from "./context.ts";

const PLACEHOLDER = /\{\{\s*(\w+)\s*\}\}/g;
const ONLY_A_PLACEHOLDER = /^\{\{\s*(\w+)\s*\}\}$/;

/** Gives a placeholder's value, or `undefined` while it has none. */
export type Values = (name: string) => unknown;

/** The placeholders in a setting, at any depth. One that is not among `known` is an error. */
export function placeholdersIn(
  value: unknown,
  known: string[],
  at: Path,
  context: ConnectorContext,
): string[] {
  if (isContainer(value)) {
    return Object.entries(value).flatMap(([key, child]) => {
      // What YAML makes of {{prompt}} without quotes.
      if (key === "[object Object]")
        throw context.errorAt(at, 'needs quotes round the placeholder: "{{prompt}}".');
      return placeholdersIn(child, known, [...at, Array.isArray(value) ? Number(key) : key], context);
    });
  }
  if (typeof value !== "string") return [];
  return [...value.matchAll(PLACEHOLDER)].map(([, name = ""]) => {
    if (known.includes(name)) return name;
    const hint = didYouMean(name, known) || ` The placeholders here are ${known.join(", ")}.`;
    throw context.errorAt(at, `{{${name}}} is not a placeholder.${hint}`);
  });
}

/** Fills a text in one pass, so that what a value holds is never taken for a placeholder. */
export function fillText(template: string, values: Values, escape = (text: string): string => text): string {
  return template.replace(PLACEHOLDER, (_placeholder, name: string) => {
    const value = values(name) ?? "";
    return escape(typeof value === "string" ? value : JSON.stringify(value));
  });
}

/** A value that is one placeholder keeps that value's type. A list in a list is spliced in. */
export function fillJson(template: unknown, values: Values): unknown {
  if (typeof template === "string") {
    const name = ONLY_A_PLACEHOLDER.exec(template)?.[1];
    return name ? values(name) : fillText(template, values);
  }
  if (Array.isArray(template)) {
    return template.flatMap((item) =>
      typeof item === "string" ? fillJson(item, values) : [fillJson(item, values)],
    );
  }
  if (!isObject(template)) return template;
  return Object.fromEntries(Object.entries(template).map(([key, child]) => [key, fillJson(child, values)]));
}

export function escapeForUrl(text: string): string {
  // Going through bytes replaces a lone surrogate, which cannot be encoded.
  return encodeURIComponent(Buffer.from(text).toString());
}

export function escapeForHeader(text: string): string {
  return text.replace(/[^ -~]+/g, escapeForUrl);
}
