import { visible } from "../model/display.ts";

/** HTML or XML that is ready to write. */
export class Markup {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

export type Content = Markup | string | number | false | null | undefined | readonly Content[];

const ENTITIES: Record<string, string> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "'": "&#39;",
};

/** A template in which every value is text, unless it came from another such template. */
export function markup(literals: TemplateStringsArray, ...values: Content[]): Markup {
  return new Markup(literals.reduce((text, literal, index) => text + write(values[index - 1]) + literal));
}

function write(value: Content): string {
  if (typeof value === "string")
    return visible(value).replace(/[&<>"']/g, (character) => ENTITIES[character] ?? "");
  if (typeof value === "number") return String(value);
  if (value instanceof Markup) return value.text;
  return value ? value.map(write).join("") : "";
}
