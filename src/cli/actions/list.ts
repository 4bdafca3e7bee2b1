import { listScans, withStore } from "../../scan/history.ts";
import { print, printJson, printTable } from "../print.ts";

export async function listAction({ json }: { json?: boolean }): Promise<void> {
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
}
