import type { Report, ReportSource } from "../model/report.ts";
import { applyGate, type Gate } from "../scan/gate.ts";
import { prepareOutput, renderSummary, STANDARD_OUTPUT, writeReport } from "../scan/write-report.ts";
import type { ScanFlags } from "./flags.ts";
import { print, printNote } from "./print.ts";

const FORMATS = ["json", "html"] as const;
const WIDEST_SUMMARY = 110;

type Outputs = Pick<ScanFlags, "json" | "html"> & {
  /** Standard output carries a protocol. */
  stdio?: boolean;
};

/** Call before the first request. */
export function prepareOutputs(outputs: Outputs): void {
  for (const format of FORMATS) if (outputs[format]) prepareOutput(outputs[format]);
}

export function printSummary(report: Report, out: NodeJS.WriteStream = process.stdout): void {
  const width = Math.min(out.columns || WIDEST_SUMMARY, WIDEST_SUMMARY);
  out.write(renderSummary(report, { colour: out.isTTY && out.hasColors(), width }));
}

/** Writes the files asked for, prints the summary, and sets the exit code by the gate. */
export async function conclude(source: ReportSource, gate: Gate, outputs: Outputs): Promise<void> {
  const { report } = source;
  const isPiped = outputs.stdio || FORMATS.some((format) => outputs[format] === STANDARD_OUTPUT);
  const say = isPiped ? printNote : print;
  printSummary(report, isPiped ? process.stderr : process.stdout);
  say("");
  for (const format of FORMATS) {
    const file = outputs[format];
    if (!file) continue;
    await writeReport(source, format, file);
    if (file !== STANDARD_OUTPUT) say(`Wrote ${file}`);
  }
  if (!outputs.html) say(`Read the evidence: probity report ${report.id} --format html --out report.html`);
  const { exitCode, reason } = applyGate(report, gate);
  say(reason);
  process.exitCode = exitCode;
}
