import { join } from "node:path";
import manifest from "../../package.json" with { type: "json" };

export const VERSION: string = manifest.version;

/** A file that ships with Probity, found the same way from `src/model` and from `dist/lib`. */
export function packagePath(...parts: string[]): string {
  return join(import.meta.dirname, "..", "..", ...parts);
}
