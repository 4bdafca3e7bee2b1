import type { ReactNode } from "react";
import { Link } from "wouter";
import type { TargetView } from "../../../src/model/api.ts";
import { targetText } from "../../../src/model/wording.ts";
import { useApi } from "../api/hooks.tsx";
import { ScoreBadge } from "../report/score.tsx";
import { useCan } from "../session/session.ts";
import { Loaded } from "../ui/loaded.tsx";
import { Empty, Page } from "../ui/page.tsx";
import { Badge, Line } from "../ui/parts.tsx";
import { Table } from "../ui/table.tsx";

export function TargetsPage(): ReactNode {
  const targets = useApi("listTargets", {});
  return (
    <Page title="Targets" actions={Boolean(targets.data?.length) && <AddTarget />}>
      <Loaded query={targets}>
        {(all) =>
          all.length === 0 ? (
            <NoTargets />
          ) : (
            <div className="card">
              <Table
                label="Targets"
                rows={all}
                keyOf={({ id }) => id}
                columns={[
                  { title: "Target", cell: (target) => <TargetName {...target} /> },
                  { title: "Type", kind: "tight wide-only", cell: ({ info }) => info?.type },
                  {
                    title: "Latest scan",
                    kind: "tight",
                    cell: ({ series }) => <LatestScan series={series} />,
                  },
                ]}
              />
            </div>
          )
        }
      </Loaded>
    </Page>
  );
}

function AddTarget(): ReactNode {
  return (
    useCan()("addTarget") && (
      <Link className="button primary" href="/targets/new">
        Add a target
      </Link>
    )
  );
}

export function NoTargets(): ReactNode {
  return (
    <Empty title="No targets yet">
      <p>A target is what a scan talks to: a deployed agent, or a model with your system prompt.</p>
      <AddTarget />
    </Empty>
  );
}

function TargetName({ id, name, info, problem, authorized }: TargetView): ReactNode {
  return (
    <>
      <Link className="plain name" href={`/targets/${id}`}>
        <Line text={name} />
      </Link>{" "}
      {problem ? (
        <Badge tone="red">Cannot be used</Badge>
      ) : (
        !authorized && <Badge tone="yellow">Not authorized</Badge>
      )}
      <p className="note">{info && <Line text={targetText({ provenance: { target: info } })} />}</p>
    </>
  );
}

function LatestScan({ series }: { series: string }): ReactNode {
  const { data } = useApi("listScans", { query: { series, limit: 1 } });
  const latest = data?.items[0];
  if (!latest) return data && <span className="note">None yet</span>;
  return (
    <Link className="plain" href={`/scans/${latest.id}`}>
      <ScoreBadge {...latest} />
    </Link>
  );
}
