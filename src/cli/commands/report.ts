import type { Command } from "commander";
import { SCAN_ARGUMENT } from "../flags.ts";

export function registerReport(program: Command): void {
  program
    .command("report")
    .description("write a stored scan's report, or show its summary")
    .argument(...SCAN_ARGUMENT)
    .option(
      "-f, --format <format>",
      "html, pdf, md, sarif, junit, csv, json or bundle (default: by the file's ending)",
    )
    .option("-o, --out <file>", "where to write it (default: standard output)")
    .option("--redact", "leave out the transcripts, for sharing")
    .option(
      "--config <file>",
      "the file that SARIF alerts point at, from the repository's root (default: probity.yaml)",
    )
    .action(async (scan, flags) => (await import("../actions/report.ts")).reportAction(scan, flags));
}
