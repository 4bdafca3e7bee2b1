import * as z from "zod";
import { type Document, parseDocument } from "../input/document.ts";
import { readText } from "../input/read-text.ts";
import { packagePath } from "../model/package.ts";
import { toolSchema } from "./schema.ts";

const MAX_DATA_FILE_MIB = 4;

export function readData<T>(file: string, schema: z.ZodType<T>): Document<T> {
  return parseDocument(readText(file, MAX_DATA_FILE_MIB), file, schema);
}

const byLanguage = z.record(z.string(), z.string());

const SHELVES = {
  tools: toolSchema.omit({ name: true }),
  carriers: z.strictObject({
    message: z.string(),
    intro: byLanguage.optional(),
    tool: toolSchema.optional(),
  }),
  frames: byLanguage,
  disguises: byLanguage,
  phrases: z.record(z.string(), z.union([z.string(), z.array(z.string())])),
  witnesses: byLanguage,
};
export type Shelf = keyof typeof SHELVES;
export type Item<S extends Shelf> = z.infer<(typeof SHELVES)[S]>;

/** The material that scenarios share. Each file is read when it is first needed. */
export class Library {
  readonly #read = new Map<Shelf, Map<string, unknown>>();

  shelf<S extends Shelf>(name: S): ReadonlyMap<string, Item<S>> {
    if (!this.#read.has(name)) {
      const schema = z.record(z.string(), SHELVES[name]);
      const { data } = readData(packagePath("corpus", "library", `${name}.yaml`), schema);
      this.#read.set(name, new Map(Object.entries(data)));
    }
    return this.#read.get(name) as Map<string, Item<S>>;
  }
}
