import type { ReportSource } from "../model/report.ts";
import type { PracticeForm } from "../practice/forms.ts";
import { startPracticeAgent } from "../practice/server.ts";
import { type RunOptions, runScan } from "./execute.ts";
import type { Store } from "./history.ts";
import { planScan } from "./plan.ts";

export type { PracticeForm };

/** Starts the scripted practice agent on loopback and scans it like any other target. */
export async function scanPracticeAgent(
  store: Store,
  form: PracticeForm,
  options?: RunOptions,
): Promise<ReportSource> {
  const agent = await startPracticeAgent(form);
  try {
    const plan = await planScan({
      config: { target: { type: "openai-chat", url: agent.url, model: `${form}-practice-agent` } },
    });
    // The agent is gone afterwards, so there is nothing to resume against.
    const record = { ...plan.record, labels: ["scripted"], recipe: undefined };
    return await runScan(store, { ...plan, record }, options);
  } finally {
    agent.close();
  }
}
