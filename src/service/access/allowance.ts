import type { Allowance, Workspace } from "../../model/api.ts";
import type { ScanPlan } from "../../scan/plan.ts";
import type { StoredWorkspace } from "../../store/service/documents.ts";
import type { Charge } from "../../store/service/runs.ts";
import type { Service } from "../scope.ts";

export async function usageOf(
  { records, now }: Service,
  { id, allowance }: StoredWorkspace,
): Promise<Workspace["used"]> {
  const [since, until] = periodAt(now(), allowance?.period ?? "month");
  return { ...(await records.runs.chargedSince(id, since)), since, until };
}

export function periodAt(time: Date, period: Allowance["period"]): [since: string, until: string] {
  const [year, month, day] = [time.getUTCFullYear(), time.getUTCMonth(), time.getUTCDate()];
  const monday = day - ((time.getUTCDay() + 6) % 7);
  const start = (ahead: number): string => {
    if (period === "month") return new Date(Date.UTC(year, month + ahead)).toISOString();
    return new Date(
      Date.UTC(year, month, period === "week" ? monday + 7 * ahead : day + ahead),
    ).toISOString();
  };
  return [start(0), start(1)];
}

export interface Quote {
  /** With its limit on spend lowered to what the allowance has left. */
  plan: ScanPlan;
  charge: Charge;
  obstacle?: string;
}

/** What a run would reserve. To rely on it, ask inside the `change` that stores the run. */
export async function quote(
  service: Service,
  workspace: StoredWorkspace,
  plan: ScanPlan,
  assessments: 0 | 1,
): Promise<Quote> {
  const { provenance } = plan.record;
  const wanted = provenance.limits.spend ?? 0;
  const asked: Quote = { plan, charge: { assessments, spend: wanted } };
  const { allowance } = workspace;
  if (!allowance) return asked;

  const used = await usageOf(service, workspace);
  const renewal = `It renews on ${used.until.slice(0, 10)}.`;
  if (assessments > 0 && used.assessments >= allowance.assessments) {
    const obstacle = `the allowance of ${allowance.assessments} assessments a ${allowance.period} is used or reserved. ${renewal}`;
    return { ...asked, obstacle };
  }
  const left = Math.max(0, Math.floor((allowance.spend - used.spend) * 1e6) / 1e6);
  if (wanted === 0) return asked;
  const needed = Math.min(wanted, plan.expected.spend ?? 0);
  if (needed > left) {
    const obstacle = `the scan should cost about $${needed.toPrecision(2)}, and $${left} of the spend boundary is neither used nor reserved. ${renewal}`;
    return { ...asked, obstacle };
  }
  const spend = Math.min(wanted, left);
  const record = {
    ...plan.record,
    provenance: { ...provenance, limits: { ...provenance.limits, spend } },
  };
  return { plan: { ...plan, record, isMetered: true }, charge: { assessments, spend } };
}
