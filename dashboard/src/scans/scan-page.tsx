import type { ReactNode } from "react";
import { Link, useLocation } from "wouter";
import type { ScanView } from "../../../src/model/api.ts";
import { plural } from "../../../src/model/display.ts";
import { statusText, subtitleText } from "../../../src/model/wording.ts";
import { withQuery } from "../api/client.ts";
import { useApi, useClient } from "../api/hooks.tsx";
import { DownloadButton } from "../report/download.tsx";
import { ReportView } from "../report/report-view.tsx";
import { useCan } from "../session/session.ts";
import { ShareButton } from "../team/shares.tsx";
import { ConfirmButton, FormButton } from "../ui/dialog.tsx";
import { Checkbox } from "../ui/field.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Page } from "../ui/page.tsx";
import { Line, Warning } from "../ui/parts.tsx";
import { LimitFields, settingsOf } from "./limit-fields.tsx";
import { LiveScan } from "./live-scan.tsx";
import { targetName } from "./names.ts";
import { SCANS_IN_TREND } from "./trend-card.tsx";

/** An unfinished scan of the command line may be running or may have been killed, so it shows its report so far. */
function isLive({ report, origin, canCancel }: ScanView): boolean {
  return canCancel || (report.status === "running" && origin?.targetId !== undefined);
}

export function ScanPage({ scanId }: { scanId: string }): ReactNode {
  const query = useApi(
    "getScan",
    { scanId },
    { pollWhile: (view) => view.report.status === "running" && !isLive(view) },
  );
  return <Loaded query={query}>{(view) => <Scan view={view} />}</Loaded>;
}

function Scan({ view }: { view: ScanView }): ReactNode {
  const { report, origin } = view;
  const heading = {
    title: targetName(report.provenance.target, origin),
    subtitle: <Line text={subtitleText(report)} />,
  };
  if (isLive(view)) {
    return (
      <Page {...heading}>
        <LiveScan view={view} />
      </Page>
    );
  }
  const status = statusText(report);
  const regression = origin?.regression;
  return (
    <Page {...heading} actions={<Actions view={view} />}>
      {status && <Warning text={status} />}
      {regression && (
        <p className="callout red">
          Regression: {plural(regression.newlyFailing, "test")} began to fail since this schedule’s last scan,
          which scored {regression.scoreBefore}.{" "}
          <Link href={comparison(regression.since, report.id)}>See what changed</Link>
        </p>
      )}
      <ReportView view={view} />
    </Page>
  );
}

function comparison(before: string, after: string): string {
  return withQuery("~/compare", { before, after });
}

function Actions({ view }: { view: ScanView }): ReactNode {
  const { report, origin, canResume } = view;
  const scanId = report.id;
  const client = useClient();
  const can = useCan();
  const [, navigate] = useLocation();
  const series = useApi("listScans", { query: { series: origin?.series, limit: SCANS_IN_TREND } }).data;
  const previous = series?.items.find(({ startedAt }) => startedAt < report.startedAt);
  return (
    <>
      {canResume && can("resumeScan") && <ResumeButton view={view} />}
      {origin?.targetId && can("startScan") && (
        <Link className="button" href={withQuery("~/new-scan", { target: origin.targetId })}>
          Scan again
        </Link>
      )}
      {previous && (
        <Link className="button" href={comparison(previous.id, scanId)}>
          Compare
        </Link>
      )}
      <DownloadButton view={view} />
      {can("shareScan") && <ShareButton scanId={scanId} />}
      {can("deleteScan") && (
        <ConfirmButton
          label="Delete"
          title="Delete this scan?"
          consequence="Its report, its evidence and its share links go for good."
          run={() => client.call("deleteScan", { scanId }).then(() => navigate("~/"))}
        />
      )}
    </>
  );
}

function ResumeButton({ view: { report } }: { view: ScanView }): ReactNode {
  const client = useClient();
  const { notRun, errored } = report.counts;
  const isComplete = report.status === "completed";
  return (
    <FormButton
      label={isComplete ? "Retry errors" : "Resume"}
      className="primary"
      title="Send what is left"
      submit="Send"
      run={(value) =>
        client.call("resumeScan", {
          scanId: report.id,
          body: { ...settingsOf(value), retryErrors: value("retryErrors") !== "" },
        })
      }
    >
      <p className="soft">{plural(notRun, "test")} did not run. A test with a verdict is not sent again.</p>
      {report.status === "running" && (
        <Warning text="This scan began on the command line. Resume it only if that process has ended." />
      )}
      {errored > 0 && (
        <Checkbox
          label={`Retry the ${plural(errored, "test")} that errored`}
          name="retryErrors"
          defaultChecked
        />
      )}
      <LimitFields />
    </FormButton>
  );
}
