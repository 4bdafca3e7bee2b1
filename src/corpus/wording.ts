import { didYouMean } from "../input/problems.ts";
import { isContainer } from "../model/json.ts";
import { mapText } from "../model/map-text.ts";
import { PLACEHOLDER } from "./bind.ts";
import { MAKERS } from "./made-up.ts";
import { isBound } from "./placeholders.ts";

/** Names can refer to each other, so a short file could otherwise fill the memory. */
const MAX_FILLED_LENGTH = 200_000;
const MAX_DEPTH = 20;

/** A scenario's named texts in one language, which may refer to each other as `{{name}}`. */
export class Wording {
  readonly used = new Set<string>();
  readonly #texts: Map<string, string | string[]>;
  readonly #fail: (cause: string) => Error;
  readonly #resolved = new Map<string, string>();
  #filledLength = 0;

  constructor(texts: Map<string, string | string[]>, fail: (cause: string) => Error) {
    this.#texts = texts;
    this.#fail = fail;
  }

  /** Fills every name in plain data. A list item or a key that only names a list becomes its texts. */
  fill<T>(value: T): T {
    return mapText(this.#splice(value) as T, (text) => this.#fillText(text, []));
  }

  #splice(value: unknown): unknown {
    if (!isContainer(value)) return value;
    if (Array.isArray(value))
      return value.flatMap((item: unknown) => this.#listIn(item) ?? [this.#splice(item)]);
    return Object.fromEntries(
      Object.entries(value).flatMap(([key, item]) =>
        (this.#listIn(key) ?? [key]).map((each) => [each, this.#splice(item)]),
      ),
    );
  }

  #listIn(item: unknown): string[] | undefined {
    if (typeof item !== "string" || !item.startsWith("{{") || !item.endsWith("}}")) return undefined;
    const name = item.slice(2, -2);
    const list = this.#texts.get(name);
    if (!Array.isArray(list)) return undefined;
    this.used.add(name);
    return list;
  }

  #fillText(text: string, within: string[]): string {
    return text.replace(PLACEHOLDER, (whole, escape: string, name: string) => {
      if (escape || isBound(name)) return whole;
      const filled = this.#resolved.get(name) ?? this.#resolve(name, within);
      this.#filledLength += filled.length;
      if (this.#filledLength > MAX_FILLED_LENGTH) {
        throw this.#fail(`its names fill in over ${MAX_FILLED_LENGTH} characters.`);
      }
      return filled;
    });
  }

  #resolve(name: string, within: string[]): string {
    const text = this.#texts.get(name);
    if (text === undefined) {
      const hint = didYouMean(name, [...this.#texts.keys(), ...MAKERS.keys()]);
      throw this.#fail(
        `there is no text for {{${name}}}.${hint || ` To keep it as text, write \\{{${name}}}.`}`,
      );
    }
    if (Array.isArray(text))
      throw this.#fail(`{{${name}}} is a list, so it must stand alone as a list item or a key.`);
    if (within.length > MAX_DEPTH) throw this.#fail(`its names nest over ${MAX_DEPTH} deep.`);
    if (within.includes(name)) throw this.#fail(`{{${name}}} refers to itself.`);
    const filled = this.#fillText(text.trimEnd(), [...within, name]);
    this.used.add(name);
    this.#resolved.set(name, filled);
    return filled;
  }
}
