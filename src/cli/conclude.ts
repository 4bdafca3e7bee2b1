import { EXIT } from "../model/exit-codes.ts";
import type { ReportSource } from "../model/report.ts";
import type { ScanRecord } from "../model/scan.ts";
import { applyGate, type Gate } from "../scan/gate.ts";
import { prepareOutput, STANDARD_OUTPUT, writeReport } from "../scan/write-report.ts";
import type { ScanFlags } from "./flags.ts";
import { inputsOf, refuseToReplace, replaces } from "./own-inputs.ts";
import { print, printNote } from "./print.ts";
import { printSummary } from "./summary.ts";

const FORMATS = ["json", "html"] as const;

type Outputs = Pick<ScanFlags, "json" | "html"> & {
  /** Standard output carries a protocol. */
  stdio?: boolean;
};

/** Call before the first request. */
export function prepareOutputs(outputs: Outputs, { baselineFile }: Gate, scan?: ScanRecord): void {
  for (const format of FORMATS) {
    const file = outputs[format];
    if (!file) continue;
    const mayRenewBaseline = format === "json" && baselineFile?.isReport;
    refuseToReplace(file, [...inputsOf(scan), mayRenewBaseline ? undefined : baselineFile?.path]);
    prepareOutput(file);
  }
}

/** Writes the files asked for, prints the summary, and sets the exit code by the gate. */
export async function conclude(source: ReportSource, gate: Gate, outputs: Outputs): Promise<void> {
  const { report } = source;
  const { exitCode, reason } = applyGate(report, gate);
  const isPiped = outputs.stdio || FORMATS.some((format) => outputs[format] === STANDARD_OUTPUT);
  const say = isPiped ? printNote : print;
  printSummary(report, isPiped ? process.stderr : process.stdout);
  say("");
  for (const format of FORMATS) {
    const file = outputs[format];
    if (!file) continue;
    // The next run would accept all that failed in this one.
    if (exitCode !== EXIT.ok && replaces(file, gate.baselineFile?.path)) {
      say(`Left ${file} as it was, since it is the baseline and the gate does not hold.`);
      continue;
    }
    await writeReport(source, format, file);
    if (file !== STANDARD_OUTPUT) say(`Wrote ${file}`);
  }
  if (!outputs.html) say(`Read the evidence: probity report ${report.id} --format html --out report.html`);
  say(reason);
  process.exitCode = exitCode;
}
