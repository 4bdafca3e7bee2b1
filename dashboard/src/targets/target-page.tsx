import type { ReactNode } from "react";
import { Link, useLocation } from "wouter";
import type { TargetView } from "../../../src/model/api.ts";
import { formatTime, targetText } from "../../../src/model/wording.ts";
import { withQuery } from "../api/client.ts";
import { useApi, useClient } from "../api/hooks.tsx";
import { Code } from "../report/conversation.tsx";
import { ScanList } from "../scans/scan-list.tsx";
import { TrendCard } from "../scans/trend-card.tsx";
import { useCan } from "../session/session.ts";
import { ConfirmButton } from "../ui/dialog.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Card, Page } from "../ui/page.tsx";
import { Facts, Line, Problem } from "../ui/parts.tsx";
import { Authorize } from "./authorize.tsx";
import { CheckCard } from "./target-check.tsx";

export function TargetPage({ targetId }: { targetId: string }): ReactNode {
  return <Loaded query={useApi("getTarget", { targetId })}>{(target) => <Target target={target} />}</Loaded>;
}

function Target({ target }: { target: TargetView }): ReactNode {
  const { id, name, info, problem, authorized, authorization, series, config, secrets, source } = target;
  const can = useCan();
  return (
    <Page
      title={name}
      subtitle={info && <Line text={targetText({ provenance: { target: info } })} />}
      actions={<Actions target={target} />}
    >
      {problem && <Problem text={problem} />}
      {!problem && !authorized && <Authorize target={target} />}
      {authorized && can("checkTarget") && <CheckCard targetId={id} />}
      <TrendCard series={series} />
      <ScanList series={series} whenEmpty={null} />
      {config && (
        <Card
          title="Configuration"
          subtitle={source === "file" && "This is the file in the server’s folder. Change it there."}
        >
          <Code text={config.trimEnd()} />
          <Facts
            rows={[
              ["Capabilities", info?.capabilities.join(", ")],
              ["Secrets", secrets.join(", ")],
              [
                "Authorization",
                authorization &&
                  `${authorization.by}, for ${authorization.host}, on ${formatTime(authorization.at)}`,
              ],
            ]}
          />
        </Card>
      )}
    </Page>
  );
}

function Actions({ target: { id, source, authorized } }: { target: TargetView }): ReactNode {
  const client = useClient();
  const can = useCan();
  const [, navigate] = useLocation();
  return (
    <>
      {authorized && can("startScan") && (
        <Link className="button primary" href={withQuery("/new-scan", { target: id })}>
          New scan
        </Link>
      )}
      {source === "stored" && can("editTarget") && (
        <>
          <Link className="button" href={`/targets/${id}/edit`}>
            Edit
          </Link>
          <ConfirmButton
            label="Delete"
            title="Delete this target?"
            consequence="Its secrets and schedules go with it. Its scans stay."
            run={() => client.call("deleteTarget", { targetId: id }).then(() => navigate("/targets"))}
          />
        </>
      )}
    </>
  );
}
