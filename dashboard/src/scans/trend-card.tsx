import { type ReactNode, useState } from "react";
import type { ReportOverview } from "../../../src/model/report.ts";
import { useApi } from "../api/hooks.tsx";
import { Trend } from "../charts/trend.tsx";
import { Select } from "../ui/field.tsx";
import { Card } from "../ui/page.tsx";
import { selectionName } from "./names.ts";

export const SCANS_IN_TREND = 60;

interface Props {
  series: string;
  current?: ReportOverview;
}

/** Scores of different profiles cannot be compared, so one line shows one profile. It needs two scans. */
export function TrendCard({ series, current }: Props): ReactNode {
  const { data } = useApi("listScans", { query: { series, limit: SCANS_IN_TREND } });
  const ended = data?.items.filter(({ status }) => status !== "running") ?? [];
  const selections = [...new Set(ended.map(({ corpus }) => selectionName(corpus)))];
  const [chosen = selections[0], choose] = useState(current && selectionName(current.provenance.corpus));
  const scans = ended.filter(({ corpus }) => selectionName(corpus) === chosen).toReversed();
  if ((current ? scans : ended).length < 2) return null;
  return (
    <Card
      title="Over time"
      subtitle={`Scans of this target with ${chosen}`}
      actions={
        !current &&
        selections.length > 1 && (
          <Select
            label="Tests"
            options={selections}
            value={chosen}
            onChange={({ target }) => choose(target.value)}
          />
        )
      }
    >
      <Trend scans={scans} currentId={current?.id} />
    </Card>
  );
}
