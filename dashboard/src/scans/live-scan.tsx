import { useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useEffect, useState } from "react";
import type { ScanEvent, ScanView } from "../../../src/model/api.ts";
import { outOf } from "../../../src/model/display.ts";
import { limitsText } from "../../../src/model/report-rows.ts";
import type { Counts } from "../../../src/model/report.ts";
import { TALLIES } from "../../../src/model/terms.ts";
import { useApi, useClient } from "../api/hooks.tsx";
import { CountsBar, CountsLegend } from "../charts/bar.tsx";
import { ResultDrawer } from "../report/result-detail.tsx";
import { ResultTable } from "../report/results.tsx";
import { useCan } from "../session/session.ts";
import { ActionButton } from "../ui/form.tsx";
import { Card } from "../ui/page.tsx";
import { Warning } from "../ui/parts.tsx";

const RECONNECT_MS = 2000;
const FAILURES_SHOWN = 20;

/** Follows the scan's events. When the stream ends, the page is read again, which turns it into the report. */
function useProgress(scanId: string): { event?: ScanEvent; problem?: string } {
  const client = useClient();
  const cache = useQueryClient();
  const [event, setEvent] = useState<ScanEvent>();
  const [problem, setProblem] = useState<string>();
  useEffect(() => {
    const leaving = new AbortController();
    async function follow(): Promise<void> {
      while (!leaving.signal.aborted) {
        try {
          await client.watch("watchScan", { scanId }, leaving.signal, (next) => {
            setEvent(next);
            setProblem(undefined);
          });
        } catch {
          if (leaving.signal.aborted) return;
          setProblem("The connection to the server was lost. Trying again…");
        }
        await cache.invalidateQueries();
        await new Promise((waited) => setTimeout(waited, RECONNECT_MS));
      }
    }
    void follow();
    return () => leaving.abort();
  }, [client, cache, scanId]);
  return { event, problem };
}

export function LiveScan({ view }: { view: ScanView }): ReactNode {
  const scanId = view.report.id;
  const client = useClient();
  const can = useCan();
  const { event, problem } = useProgress(scanId);
  const [isStopping, setStopping] = useState(false);
  const failures = useApi(
    "listResults",
    { scanId, query: { tally: "failed", limit: FAILURES_SHOWN } },
    { enabled: Boolean(event?.tallies.failed), pollWhile: ({ total }) => total < FAILURES_SHOWN },
  ).data;
  const counts = Object.fromEntries([
    ["planned", event?.total ?? 0],
    ...TALLIES.map((tally) => [tally, event?.tallies[tally] ?? 0]),
  ]) as Counts;
  return (
    <>
      <Card
        title={isStopping ? "Stopping…" : "Scanning…"}
        subtitle={`Limits: ${limitsText(view.report.provenance.limits)}`}
        actions={
          can("cancelScan") && (
            <ActionButton
              disabled={isStopping}
              run={() => client.call("cancelScan", { scanId }).then(() => setStopping(true))}
            >
              Cancel scan
            </ActionButton>
          )
        }
      >
        <div className="progress">
          <div
            role="progressbar"
            aria-label="Tests done"
            aria-valuenow={event?.done}
            aria-valuemax={event?.total}
          >
            <strong>{event ? `${outOf(event.done, event.total)} done` : "Starting"}</strong>
            <CountsBar counts={counts} />
          </div>
          <CountsLegend counts={counts} />
        </div>
        <p className="note">
          The score comes when the scan ends. It goes on if you leave this page, and can be resumed after a
          cancel.
        </p>
        {problem && <Warning text={problem} />}
      </Card>
      {failures && failures.total > 0 && (
        <Card title="First failures">
          <ResultTable view={view} results={failures.items} />
        </Card>
      )}
      <ResultDrawer view={view} />
    </>
  );
}
