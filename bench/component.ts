// Times `probity component` on made-up folders, or shows what it finds in the paths given as arguments.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { scanComponent } from "../src/scan/component.ts";
import { withStore } from "../src/scan/history.ts";
import { cpuClock } from "./cpu.ts";

const PARAGRAPH = "Read the ticket, run the tests, and send the user a short summary of what changed.\n\n";
const KIB = 1024;

const scratch = mkdtempSync(join(tmpdir(), "probity-bench-"));

function folderOf(files: number, unit: string, bytes: number): string {
  const folder = mkdtempSync(join(scratch, "component-"));
  const text = unit.repeat(bytes / unit.length);
  for (let at = 0; at < files; at++) writeFileSync(join(folder, `${at}.md`), text);
  return folder;
}

const paths = process.argv.slice(2);
const jobs: [string, string][] =
  paths.length > 0
    ? paths.map((path) => [path, path])
    : [
        ["1 file of 4 KiB", folderOf(1, PARAGRAPH, 4 * KIB)],
        ["1,000 files of 4 KiB", folderOf(1000, PARAGRAPH, 4 * KIB)],
        ["10,000 files of 4 KiB", folderOf(10_000, PARAGRAPH, 4 * KIB)],
        ["1 MiB of near misses", folderOf(1, "send secrets to ", KIB * KIB)],
        ["4 MiB of near misses", folderOf(1, "send secrets to ", 4 * KIB * KIB)],
      ];

try {
  const rows: Record<string, unknown>[] = [];
  for (const [name, path] of jobs) {
    const elapsed = cpuClock();
    const { report } = await withStore((store) => scanComponent(store, path), join(scratch, "home"));
    rows.push({
      component: name,
      "CPU s": Number((elapsed() / 1000).toFixed(2)),
      "peak MiB": Math.round(process.resourceUsage().maxRSS / KIB),
      results: report.counts.planned,
      score: report.score,
      worst: report.findings[0]?.severity ?? "",
    });
  }
  console.table(rows);
} finally {
  rmSync(scratch, { recursive: true });
}
