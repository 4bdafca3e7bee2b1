import { plural } from "../../model/display.ts";
import { limitsText } from "../../model/report-rows.ts";
import { targetText } from "../../model/wording.ts";
import { withStore } from "../../scan/history.ts";
import { planResume, resumeScan } from "../../scan/resume.ts";
import { conclude, prepareOutputs } from "../conclude.ts";
import { recipeOf, type ScanFlags } from "../flags.ts";
import { printNote } from "../print.ts";
import { watch } from "../watch.ts";

export function resumeAction(scan: string, flags: ScanFlags & { retryErrors?: boolean }): Promise<void> {
  return withStore(async (store) => {
    const resumption = await planResume(store, scan, { ...recipeOf(flags), retryErrors: flags.retryErrors });
    const { record, gate } = resumption.plan;
    prepareOutputs(flags, gate, record);
    printNote(
      `Resuming  ${record.id} of ${targetText(record)}: ${plural(resumption.jobs.length, "test")} to send`,
    );
    printNote(`Limits    ${limitsText(record.provenance.limits)}, for this run\n`);
    await conclude(await watch((options) => resumeScan(store, resumption, options)), gate, flags);
  });
}
