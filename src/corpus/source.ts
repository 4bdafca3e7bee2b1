import type { Document } from "../input/document.ts";
import type { Path } from "../input/line-of.ts";
import type { Place, UsageError } from "../model/errors.ts";
import type { Test } from "../model/test.ts";
import type { Attach } from "./attachments.ts";
import type { Library } from "./library.ts";

/** The file that definitions come from, and what they may draw on. */
export interface Source {
  document: Omit<Document<unknown>, "data">;
  library: Library;
  attach: Attach;
}

/** Where one test or scenario is written. Lines are looked up only when something is wrong. */
export class Origin {
  readonly source: Source;
  readonly #path: Path;

  constructor(source: Source, path: Path) {
    this.source = source;
    this.#path = path;
  }

  place(): Place {
    return this.source.document.placeOf(this.#path);
  }

  error(path: Path, cause: string): UsageError {
    return this.source.document.errorAt([...this.#path, ...path], cause);
  }
}

/** A test, with what is needed to prove it and to point at its file. */
export interface Entry {
  test: Test;
  origin: Origin;
  /** A scenario's core attack, before any frame or disguise. */
  attack?: string;
}
