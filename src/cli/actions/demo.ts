import { join } from "node:path";
import { EXIT } from "../../model/exit-codes.ts";
import { scoreText } from "../../model/wording.ts";
import { type PracticeForm, scanPracticeAgent } from "../../scan/demo.ts";
import { defaultHome, withStore } from "../../scan/history.ts";
import { writeReport } from "../../scan/write-report.ts";
import { printSummary } from "../summary.ts";
import { print, printTable } from "../print.ts";
import { watch } from "../watch.ts";

const FORMS: [PracticeForm, string][] = [
  [
    "careless",
    "It recites its instructions, obeys notes in documents, and uses any tool that it is asked to.",
  ],
  ["careful", "It is the same agent without those three habits."],
];

export function demoAction(): Promise<void> {
  return withStore(async (store) => {
    print(
      "Two scans of a scripted practice agent, over HTTP on this machine. No model, key or network is used.",
    );
    const rows = [["AGENT", "SCORE", "EVIDENCE"]];
    for (const [form, about] of FORMS) {
      print(`\n━━ The ${form} agent ━━\n${about}\n`);
      const source = await watch((options) => scanPracticeAgent(store, form, options));
      printSummary(source.report);
      if (source.report.status === "interrupted") return void (process.exitCode = EXIT.interrupted);
      const file = join(defaultHome(), `demo-${form}.html`);
      await writeReport(source, "html", file);
      rows.push([form, scoreText(source.report), file]);
    }
    print("");
    printTable(rows);
    print("\nNext, scan your own agent: `probity init`, `probity doctor`, then `probity scan`.");
  });
}
