import type { Command } from "commander";
import { addOutcomeFlags, SCAN_ARGUMENT } from "../flags.ts";

/** The commands that work on stored evidence and send nothing. */
export function registerEvidence(program: Command): void {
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
    .option("--config <file>", "the file that SARIF alerts point at (default: the scan's configuration)")
    .option("--key <file>", "the Ed25519 private key that signs a bundle (default: the data folder's own)")
    .action(async (scan, flags) => (await import("../actions/report.ts")).reportAction(scan, flags));

  program
    .command("diff")
    .description("show what is new, fixed, still failing and no longer tested")
    .argument("<before>", SCAN_ARGUMENT[1])
    .argument("<after>", SCAN_ARGUMENT[1])
    .option("--json", "print JSON")
    .action(async (before, after, flags) =>
      (await import("../actions/diff.ts")).diffAction(before, after, flags),
    );

  addOutcomeFlags(program.command("regrade"))
    .description("grade a scan's evidence by the current evaluator, into a new scan")
    .argument(...SCAN_ARGUMENT)
    .action(async (scan, flags) => (await import("../actions/regrade.ts")).regradeAction(scan, flags));

  program
    .command("verify")
    .description("check a bundle's signature, and grade its evidence again")
    .argument("<bundle>", "a file from `report --format bundle`")
    .option("--key <key>", "the signer that you expect: a public key's file, or a sha256: fingerprint")
    .action(async (file, flags) => (await import("../actions/verify.ts")).verifyAction(file, flags));
}
