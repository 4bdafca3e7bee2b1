import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { sep } from "node:path";
import { Script } from "node:vm";

type ModuleBody = (
  ...scope: [unknown, (id: string) => unknown, { exports: unknown }, string, string]
) => void;

/**
 * Runs the bundle's CommonJS chunks from bytecode that the build saved, which spares a short scan a third of
 * its time. Node 20 has no compile cache of its own. Another version of V8 ignores the bytecode and compiles.
 */
export class ChunkLoader {
  readonly #folder: string;
  readonly #loaded = new Map<string, { script: Script; exports: unknown }>();
  readonly #require: (id: string) => unknown;

  constructor(folder: string, loadBuiltin: (id: string) => unknown) {
    const requireInstalled = createRequire(folder + sep);
    this.#folder = folder;
    this.#require = (id) =>
      id.startsWith("./") ? this.load(id.slice(2)) : (loadBuiltin(id) ?? requireInstalled(id));
  }

  load(name: string): unknown {
    const filename = this.#folder + sep + name;
    const known = this.#loaded.get(filename);
    if (known) return known.exports;

    const cachedData = existsSync(bytecodeOf(filename)) ? readFileSync(bytecodeOf(filename)) : undefined;
    const source = `(function (exports, require, module, __filename, __dirname) {${readFileSync(filename, "utf8")}\n})`;
    const chunk = { script: new Script(source, { filename, cachedData }), exports: {} };
    this.#loaded.set(filename, chunk);
    (chunk.script.runInThisContext() as ModuleBody)(
      chunk.exports,
      this.#require,
      chunk,
      filename,
      this.#folder,
    );
    return chunk.exports;
  }

  /** Covers every function that has run so far. */
  saveBytecode(): void {
    for (const [filename, { script }] of this.#loaded)
      writeFileSync(bytecodeOf(filename), script.createCachedData());
  }
}

function bytecodeOf(filename: string): string {
  return `${filename}.bytecode`;
}
