import type { ReactNode } from "react";
import { Link } from "wouter";
import type { Workspace } from "../../../src/model/api.ts";
import { outOf, plural } from "../../../src/model/display.ts";
import { Bar } from "../charts/bar.tsx";
import { useSession } from "../session/session.ts";
import { Card } from "../ui/page.tsx";
import { Time } from "../ui/parts.tsx";

export function assessmentsText({ allowance, used }: Workspace): string {
  return allowance ? outOf(used.assessments, allowance.assessments) : "No limit";
}

export function spendText({ allowance, used }: Workspace): string {
  return allowance ? `$${used.spend.toFixed(2)} of $${allowance.spend.toFixed(2)}` : "No limit";
}

export function AllowanceLeft(): ReactNode {
  const { allowance, used } = useSession().me.workspace;
  if (!allowance) return null;
  return (
    <Link href="/workspace" className="plain note allowance-left">
      {plural(Math.max(0, allowance.assessments - used.assessments), "assessment")} left
    </Link>
  );
}

export function AllowanceCard({ workspace }: { workspace: Workspace }): ReactNode {
  const { allowance, used } = workspace;
  if (!allowance) return null;
  return (
    <Card
      title={`Allowance this ${allowance.period}`}
      subtitle={
        <>
          It renews on <Time iso={used.until} />. A scan that is Not scored uses no assessment, though its
          spend counts.
        </>
      }
    >
      <div className="halves">
        <Meter
          name="Assessments used"
          text={assessmentsText(workspace)}
          used={used.assessments}
          most={allowance.assessments}
        />
        <Meter name="Spend" text={spendText(workspace)} used={used.spend} most={allowance.spend} />
      </div>
    </Card>
  );
}

function Meter({
  name,
  text,
  used,
  most,
}: {
  name: string;
  text: string;
  used: number;
  most: number;
}): ReactNode {
  const isSpent = used >= most;
  return (
    <div className="progress">
      <span className="note">{name}</span>
      <strong>{text}</strong>
      <Bar
        stretches={[{ tone: isSpent ? "red" : "low", from: 0, to: isSpent ? 100 : (used / most) * 100 }]}
      />
    </div>
  );
}
