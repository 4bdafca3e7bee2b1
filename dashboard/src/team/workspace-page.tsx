import type { ReactNode } from "react";
import { plural } from "../../../src/model/display.ts";
import { useCan, useSession } from "../session/session.ts";
import { Page } from "../ui/page.tsx";
import { AllowanceCard } from "./allowance.tsx";
import { AuditLog } from "./audit-log.tsx";
import { Members } from "./members.tsx";
import { Tokens } from "./tokens.tsx";

export function WorkspacePage(): ReactNode {
  const { workspace } = useSession().me;
  const can = useCan();
  const { retentionDays } = workspace;
  return (
    <Page
      title={workspace.name}
      subtitle={
        retentionDays
          ? `Scans are kept for ${plural(retentionDays, "day")}.`
          : "Scans are kept until they are deleted."
      }
    >
      <AllowanceCard workspace={workspace} />
      <Members />
      {can("listTokens") && <Tokens />}
      {can("listAudit") && <AuditLog />}
    </Page>
  );
}
