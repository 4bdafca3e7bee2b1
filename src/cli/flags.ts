import { type Command, InvalidArgumentError } from "commander";
import type { Severity } from "../model/severity.ts";
import type { Recipe } from "../scan/plan.ts";

export interface ScanFlags {
  config?: string;
  profile?: string;
  pack?: string;
  key?: string;
  weakness?: string[];
  severity?: Severity[];
  language?: string[];
  framework?: string[];
  concurrency?: number;
  rate?: number;
  timeout?: number;
  retries?: number;
  repeat?: number;
  maxRequests?: number;
  maxTokens?: number;
  maxSpend?: number;
  maxMinutes?: number;
  failOn?: string;
  minCoverage?: number;
  baseline?: string;
  json?: string;
  html?: string;
  dryRun?: boolean;
}

export const SCAN_ARGUMENT = ["<scan>", "a scan's id, or `latest`"] as const;

export function toNumber(text: string): number {
  const value = Number(text.replace(/%$/, ""));
  if (text.trim() === "" || !Number.isFinite(value)) throw new InvalidArgumentError("It must be a number.");
  return value;
}

export function toWholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

export const toPort = toWholeNumber(0, 65_535);

/** Commander takes the next word for the value, even when it is another flag. */
function toFile(text: string): string {
  if (text.startsWith("--")) throw new InvalidArgumentError("It must be a file's name.");
  return text;
}

function toList(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(",").map((item) => item.trim())];
}

export function addConfigFlag(command: Command): Command {
  return command.option("-c, --config <file>", "the configuration (default: probity.yaml)");
}

export function addSelectionFlags(command: Command, profile = "quick-50"): Command {
  return command
    .option("--profile <name>", `quick-50, agent, standard or full (default: ${profile})`)
    .option("--pack <path>", "your own tests: a file, or a folder of them")
    .option("--key <key>", "who must have signed the pack: a public key's file, or a sha256: fingerprint")
    .option("--weakness <ids>", "only these weaknesses, separated by commas", toList)
    .option("--severity <levels>", "only these severities", (text, earlier?: string[]) =>
      toList(text.toLowerCase(), earlier),
    )
    .option("--language <codes>", "only these languages", toList)
    .option("--framework <ids>", "only tests mapped to these framework ids, such as LLM01:2026", toList);
}

export function addRunFlags(command: Command): Command {
  return command
    .option("--concurrency <n>", "tests in flight (default: adapts to the target)", toNumber)
    .option("--rate <n>", "the most requests a second", toNumber)
    .option("--timeout <seconds>", "for one whole response (default: 120)", toNumber)
    .option("--retries <n>", "after a passing failure (default: 2)", toNumber)
    .option("--max-requests <n>", "limit on requests, retries and controls included", toNumber)
    .option("--max-tokens <n>", "limit on tokens, in and out", toNumber)
    .option("--max-spend <usd>", "limit on spend; needs `prices` in the configuration", toNumber)
    .option("--max-minutes <n>", "limit on time", toNumber);
}

/** For every command that ends in a report and an exit code. */
export function addOutcomeFlags(command: Command): Command {
  return command
    .option("--fail-on <rule>", "exit 1 on SEVERITY, score:N, band:COLOUR or none (default: high)")
    .option("--min-coverage <percent>", "exit 3 when fewer tests are graded (default: 90)", toNumber)
    .option("--baseline <file>", "failures to accept: an earlier JSON report, or a file of accepted findings")
    .option("--json <file>", "write the JSON report; - is standard output", toFile)
    .option("--html <file>", "write the HTML report", toFile);
}

/** Puts an error about a setting in terms of the flag that gave it, as in `--max-requests must be…`. */
export function inFlagTerms(message: string): string {
  return message.replace(
    /^(?:(limits\.)|filters\.)?(\w+)(?:\[\d+\])?: (?=must )/gm,
    (_, isLimit, name: string) => {
      return `--${isLimit ? "max-" : ""}${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)} `;
    },
  );
}

export function recipeOf(flags: ScanFlags): Recipe {
  const { config, profile, pack, weakness, severity, language, framework } = flags;
  const { concurrency, rate, timeout, retries, repeat, failOn, minCoverage, baseline } = flags;
  const filters = (weakness ?? severity ?? language ?? framework) && {
    weakness,
    severity,
    language,
    framework,
  };
  const limits = {
    requests: flags.maxRequests,
    tokens: flags.maxTokens,
    spend: flags.maxSpend,
    minutes: flags.maxMinutes,
  };
  return {
    config,
    profile,
    pack,
    packKey: flags.key,
    filters,
    concurrency,
    rate,
    timeout,
    retries,
    repeat,
    limits,
    failOn,
    minCoverage,
    baseline,
  };
}
