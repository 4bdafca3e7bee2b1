import { scanComponent } from "../../scan/component.ts";
import { resolveGate } from "../../scan/gate.ts";
import { withStore } from "../../scan/history.ts";
import { conclude, prepareOutputs } from "../conclude.ts";
import type { ScanFlags } from "../flags.ts";

export async function componentAction(path: string, flags: ScanFlags): Promise<void> {
  const gate = await resolveGate(flags);
  prepareOutputs(flags, gate);
  // Reports quote what was found, and would be found guilty of it on the next run.
  const exclude = [flags.json, flags.html, flags.baseline].filter((file) => file !== undefined);
  await withStore(async (store) => conclude(await scanComponent(store, path, { exclude }), gate, flags));
}
