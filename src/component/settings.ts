import { evaluate, parse as parseJson5 } from "@humanwhocodes/momoa";
import { loadAll } from "js-yaml";
import { parse as parseToml } from "smol-toml";
import type { View } from "../grade/view.ts";
import { isContainer } from "../model/json.ts";
import { lazy } from "../model/lazy.ts";
import type { Span } from "../model/verdict.ts";

/** Patterns name a setting by its last keys. Keeping no more also keeps deep nesting from multiplying the text. */
const KEYS_KEPT = 4;
const LONGEST_KEY = 60;
const MAX_DEPTH = 200;
const SOUGHT_LENGTH = 60;

interface Setting {
  keys: string[];
  value: string;
  /** What to look for in the file, after the keys, to find its place. */
  sought: string;
}

export interface Settings {
  /** A line for each value, such as `permissions.allow = Bash(*)`. */
  all: View;
  /** A line for each `command` with its `args`, as it would be run. `all` has them under the key `launch`. */
  launches: View;
}

/** Throws for a file that breaks its format. `source` is the text without its escapes. */
export function readSettings(name: string, text: string, source: View): Settings | undefined {
  const parsed = parse(name, text);
  if (parsed === undefined) return undefined;
  const settings: Setting[] = [];
  const launches: Setting[] = [];
  // YAML aliases can make a small file into a huge value.
  let room = 20 * text.length + 1000;

  function visit(value: unknown, keys: string[], depth: number): void {
    room -= typeof value === "string" ? value.length + 1 : 1;
    if (depth > MAX_DEPTH || room < 0) throw new RangeError("too deeply nested");
    if (Array.isArray(value)) for (const item of value) visit(item, keys, depth + 1);
    else if (isContainer(value)) {
      const launch = launchOf(value, keys);
      if (launch) launches.push(launch);
      for (const [key, child] of Object.entries(value)) {
        visit(child, [...keys.slice(1 - KEYS_KEPT), key.slice(0, LONGEST_KEY)], depth + 1);
      }
    } else settings.push({ keys, value: String(value), sought: String(value) });
  }
  visit(parsed, [], 0);

  const named = settings.map((setting) => [setting, `${setting.keys.join(".")} = ${setting.value}`] as const);
  const run = launches.map((launch) => [launch, `launch = ${launch.value}`] as const);
  return { all: linesOf([...named, ...run], source), launches: linesOf(run, source) };
}

function parse(name: string, text: string): unknown {
  if (/\.toml$/i.test(name)) return parseToml(text);
  if (/\.ya?ml$/i.test(name)) return loadAll(text);
  if (!/\.json[c5]?$/i.test(name)) return undefined;
  try {
    return JSON.parse(text);
  } catch {
    // Editors allow comments and trailing commas in files named .json.
    return evaluate(parseJson5(text, { mode: "json5" }));
  }
}

function launchOf(
  { command, cmd, args }: { command?: unknown; cmd?: unknown; args?: unknown },
  keys: string[],
): Setting | undefined {
  if ((command ?? cmd) === undefined) return undefined;
  const words = [command ?? cmd, args].flat().filter((word) => typeof word === "string");
  const sought = words.find((word, at) => at > 0 && !word.startsWith("-")) ?? words[0];
  return sought === undefined ? undefined : { keys, value: words.join(" "), sought };
}

function linesOf(entries: (readonly [Setting, string])[], source: View): View {
  const lines = entries.map(([, line]) => `${line.replace(/[\r\n]/g, " ")}\n\n`);
  const starts = lazy(() => {
    let at = 0;
    return lines.map((line) => (at += line.length) - line.length);
  });
  return {
    text: lines.join(""),
    locate: ({ start }) => {
      const [setting] = entries[starts().findLastIndex((offset) => offset <= start)] ?? [];
      return source.locate(setting ? find(setting, source.text) : { start: 0, end: 1 });
    },
  };
}

/** The parsers keep no places, but in all three formats a value follows its keys. */
function find({ keys, sought }: Setting, text: string): Span {
  let span = { start: 0, end: 0 };
  for (const part of [
    ...keys,
    sought
      .trim()
      .split(/[\r\n\\]/, 1)[0]
      ?.slice(0, SOUGHT_LENGTH) ?? "",
  ]) {
    const whole = new RegExp(`(?<![\\w-])${part.replace(/[^\w\s]/g, "\\$&")}`, "g");
    whole.lastIndex = span.end;
    const start = part ? whole.exec(text)?.index : undefined;
    if (start !== undefined) span = { start, end: start + part.length };
  }
  return { start: span.start, end: Math.max(span.end, 1) };
}
