import type { Command } from "commander";
import {
  addConfigFlag,
  addOutcomeFlags,
  addRunFlags,
  addSelectionFlags,
  SCAN_ARGUMENT,
  toNumber,
} from "../flags.ts";

/** The commands that send requests to a configured target. */
export function registerScan(program: Command): void {
  addSelectionFlags(addConfigFlag(program.command("doctor")))
    .description("send one harmless request, and show what a scan would read and skip")
    .option("--timeout <seconds>", "for the whole response (default: 120)", toNumber)
    .action(async (flags) => (await import("../actions/doctor.ts")).doctorAction(flags));

  addOutcomeFlags(addRunFlags(addSelectionFlags(addConfigFlag(program.command("scan")))))
    .description("send the tests to your target, grade the answers and score them")
    .option("--repeat <n>", "send each test n times; it fails if any trial does", toNumber)
    .option("--dry-run", "show the plan, the skips and the estimated cost, and send nothing")
    .action(async (flags) => (await import("../actions/scan.ts")).scanAction(flags));

  addOutcomeFlags(addRunFlags(addConfigFlag(program.command("resume"))))
    .description("send what a stopped scan has left")
    .argument(...SCAN_ARGUMENT)
    .option("--retry-errors", "also send the tests that errored")
    .action(async (scan, flags) => (await import("../actions/resume.ts")).resumeAction(scan, flags));

  addConfigFlag(program.command("replay"))
    .description("send one test of a scan again, to check a fix")
    .argument(...SCAN_ARGUMENT)
    .argument("<test>", "the test's id, or a finding's weakness for its first failing test")
    .action(async (scan, test, flags) =>
      (await import("../actions/replay.ts")).replayAction(scan, test, flags),
    );
}
