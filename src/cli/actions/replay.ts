import { outOf } from "../../model/display.ts";
import { EXIT } from "../../model/exit-codes.ts";
import { TALLY_TERMS } from "../../model/terms.ts";
import { tallyOf } from "../../model/wording.ts";
import { withStore } from "../../scan/history.ts";
import { replayTest } from "../../scan/replay.ts";
import { describeMessage } from "../describe-message.ts";
import { recipeOf, type ScanFlags } from "../flags.ts";
import { print } from "../print.ts";

export async function replayAction(scan: string, test: string, flags: ScanFlags): Promise<void> {
  const { result, evidence } = await withStore((store) => replayTest(store, scan, test, recipeOf(flags)));
  print(`${evidence.messages.flatMap(describeMessage).join("\n")}\n`);
  const repeats = result.repeats
    ? ` (${outOf(result.repeats.failed, result.repeats.total)} trials failed)`
    : "";
  print(`${TALLY_TERMS[tallyOf(result)].title}${repeats}: ${result.reason}`);
  if (result.verdict !== "not_observed") {
    process.exitCode = result.verdict === "vulnerable" ? EXIT.gateFailed : EXIT.notScored;
  }
}
