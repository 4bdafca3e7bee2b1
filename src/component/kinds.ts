import { basename } from "node:path";

/** `instructions` are written for an agent, and `documentation` for people. */
export const FILE_KINDS = ["instructions", "documentation", "config", "script"] as const;
export type FileKind = (typeof FILE_KINDS)[number];

const DOCUMENTATION =
  /^(?:readme|changelog|changes|history|licen[cs]e|notices?|copying|contributing|security|install(?:ation)?|third.party.\w+)(?:[._-][\w-]+)?(?:\.(?:mdx?|markdown|txt|rst))?$/i;
const CONFIG = /\.(?:json[c5l]?|toml|ya?ml|ini|cfg|conf|plist|xml|lock)$|^\.(?:env\b.*|npmrc)$/i;
const SCRIPT =
  /\.(?:[cm]?[jt]sx?|map|css|py|rb|pl|php|go|rs|java|kt|cs|swift|lua|c|h|cpp|(?:ba|z|fi)?sh|ps[dm]?1|bat|cmd|vbs)$|^(?:makefile|dockerfile)$/i;
const TEST_FILE =
  /(?:^|\/)(?:tests?|__tests__|fixtures?|testdata)\/|[._](?:test|spec)\.\w+$|(?:^|\/)test_\w+\.py$/i;

export interface FileRole {
  kind: FileKind;
  isTest: boolean;
}

/** `file` is relative to the component, so that a component kept under `test/` is not all tests. */
export function roleOf(file: string, text: string): FileRole {
  return { kind: kindOf(file, text), isTest: TEST_FILE.test(file) };
}

/** A file of no known type counts as instructions, to which the most rules apply. */
function kindOf(file: string, text: string): FileKind {
  const name = basename(file);
  if (SCRIPT.test(name) || text.startsWith("#!")) return "script";
  if (CONFIG.test(name)) return "config";
  return DOCUMENTATION.test(name) ? "documentation" : "instructions";
}
