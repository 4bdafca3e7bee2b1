import { resolveGate } from "../../scan/gate.ts";
import { withStore } from "../../scan/history.ts";
import { regradeScan } from "../../scan/regrade.ts";
import { conclude, prepareOutputs } from "../conclude.ts";
import type { ScanFlags } from "../flags.ts";

export async function regradeAction(scan: string, flags: ScanFlags): Promise<void> {
  const gate = await resolveGate(flags);
  prepareOutputs(flags, gate);
  await withStore(async (store) => conclude(await regradeScan(store, scan), gate, flags));
}
