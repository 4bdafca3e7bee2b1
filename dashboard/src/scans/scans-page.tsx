import type { ReactNode } from "react";
import { Link } from "wouter";
import { useApi } from "../api/hooks.tsx";
import { useCan, useSession } from "../session/session.ts";
import { Empty, Page } from "../ui/page.tsx";
import { ScanList } from "./scan-list.tsx";

export function ScansPage(): ReactNode {
  const can = useCan();
  const targets = useApi("listTargets", {}).data;
  const hasTarget = targets !== undefined && targets.length > 0;
  return (
    <Page
      title="Scans"
      actions={
        can("startScan") &&
        hasTarget && (
          <Link className="button primary" href="/new-scan">
            New scan
          </Link>
        )
      }
    >
      <ScanList whenEmpty={targets && <FirstSteps hasTarget={hasTarget} />} />
    </Page>
  );
}

function FirstSteps({ hasTarget }: { hasTarget: boolean }): ReactNode {
  const { me } = useSession();
  if (!useCan()("startScan")) {
    return (
      <Empty title="No scans yet">
        <p>Reports will appear here once a member of this workspace runs a scan.</p>
      </Empty>
    );
  }
  return (
    <Empty title="See how your agent behaves under attack">
      <p>
        Probity sends it harmless adversarial tests, grades the answers by fixed rules, and keeps the
        evidence.
      </p>
      <ol className="steps">
        <li className={hasTarget ? "done" : undefined}>
          <b>Add a target</b> A deployed agent, or a model with your system prompt.
        </li>
        <li>
          <b>Run a scan</b> You see its plan and limits before anything is sent.
        </li>
        <li>
          <b>Fix what it finds</b> Each finding comes with the conversation that proves it.
        </li>
      </ol>
      <Link className="button primary" href={hasTarget ? "/new-scan" : "/targets/new"}>
        {hasTarget ? "Plan the first scan" : "Add a target"}
      </Link>
      {me.mode === "single-user" && (
        <p className="note">
          No agent at hand? Run <code>probity demo</code> in the same folder, and its two scans appear here.
        </p>
      )}
    </Empty>
  );
}
