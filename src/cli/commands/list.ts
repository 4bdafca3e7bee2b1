import type { Command } from "commander";
import { print, printJson, printTable } from "../print.ts";

export function registerList(program: Command): void {
  program
    .command("list")
    .description("list stored scans, newest first")
    .option("--json", "print JSON")
    .action(async ({ json }: { json?: boolean }) => {
      const { listScans, withStore } = await import("../../scan/history.ts");
      const scans = await withStore(listScans);
      if (json) return printJson(scans);
      if (scans.length === 0) return print("No scans yet. Try `probity demo`.");
      printTable([
        ["ID", "STARTED (UTC)", "SCORE", "GRADED", "FINDINGS", "STATUS", "TESTS", "TARGET"],
        ...scans.map((scan) => [
          scan.id,
          scan.startedAt.slice(0, 16).replace("T", " "),
          scan.score === null ? "Not scored" : `${scan.score} ${scan.grade}`,
          `${scan.counts.failed + scan.counts.passed}/${scan.counts.planned}`,
          String(scan.findings),
          scan.status,
          scan.corpus.name,
          [scan.target.address, scan.target.model].join(" "),
        ]),
      ]);
    });
}
