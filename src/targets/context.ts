import type { LookupFunction } from "node:net";
import type { Path } from "../input/line-of.ts";
import type { UsageError } from "../model/errors.ts";

export type Environment = Record<string, string | undefined>;

export interface TargetContext {
  env: Environment;
  /** Where the configuration's relative file names start. */
  directory: string;
  /** Resolves host names. Node does not call it for an IP address. */
  lookup?: LookupFunction;
  /** Sees each URL before a route to it is opened, and throws to refuse it. */
  admit?: (url: URL) => void;
  /** Values to treat as credentials, whatever the configuration calls them. */
  credentials?: Iterable<string>;
  /** Locates a problem by its path inside the target block. */
  errorAt?: (path: Path, cause: string) => UsageError;
}

/** What a connector is given beside its expanded configuration. */
export interface ConnectorContext extends TargetContext {
  errorAt: (path: Path, cause: string) => UsageError;
  /** A connector adds those that it derives or obtains. */
  credentials: Set<string>;
  /** Reads the file that the setting at `path` names. */
  readFile(file: string, path: Path): string;
}
