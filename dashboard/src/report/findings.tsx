import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import type { FindingNotes, ScanView } from "../../../src/model/api.ts";
import { formatNumber, oneLine, visible } from "../../../src/model/display.ts";
import { type FindingView, findingViews, frameworksText } from "../../../src/model/findings.ts";
import { noFindingsText } from "../../../src/model/wording.ts";
import { withQuery } from "../api/client.ts";
import { Select } from "../ui/field.tsx";
import { Empty } from "../ui/page.tsx";
import { Facts, Line, SeverityBadge } from "../ui/parts.tsx";
import { Pager } from "../ui/table.tsx";
import { useUrlPaging, useUrlState } from "../ui/url-state.ts";
import { AcceptanceBadge, NoteActions, Notes } from "./finding-notes.tsx";
import { ResultDetail } from "./result-detail.tsx";
import { isShared } from "./use-results.ts";

const PAGE_SIZE = 50;
const TESTS_OFFERED = 200;

export function Findings({ view }: { view: ScanView }): ReactNode {
  const { weakness } = useUrlState().params;
  const paging = useUrlPaging(PAGE_SIZE);
  const all = findingViews(view.report);
  if (all.length === 0) {
    return (
      <Empty title="No findings">
        <p>{noFindingsText(view.report)}</p>
      </Empty>
    );
  }
  const findings = weakness ? all.filter((finding) => finding.weakness === weakness) : all;
  return (
    <>
      {weakness && <Link href="/findings">← All findings</Link>}
      <div className="findings">
        {findings.slice(paging.offset, paging.offset + paging.limit).map((finding, index) => (
          <Finding
            key={`${finding.weakness} ${weakness}`}
            view={view}
            finding={finding}
            notes={view.notes.find((notes) => notes.weakness === finding.weakness)}
            startsOpen={index === 0}
          />
        ))}
      </div>
      <Pager total={findings.length} {...paging} />
    </>
  );
}

interface Props {
  view: ScanView;
  finding: FindingView;
  notes?: FindingNotes;
  startsOpen: boolean;
}

function Finding({ view, finding, notes, startsOpen }: Props): ReactNode {
  const [isOpen, setOpen] = useState(startsOpen);
  const { weakness, severity, title, share, explanation, fix, limits, frameworks } = finding;
  return (
    <details
      className="card finding"
      open={isOpen}
      onToggle={({ target, currentTarget }) => target === currentTarget && setOpen(currentTarget.open)}
    >
      <summary>
        <SeverityBadge severity={severity} />
        <h2>
          <Line text={title} />
        </h2>
        {notes?.acceptance && <AcceptanceBadge {...notes.acceptance} />}
        <span className="note">{share}</span>
      </summary>
      {isOpen && (
        <div className="finding-body">
          <div className="stack">
            {explanation && <p>{visible(explanation)}</p>}
            {fix && (
              <p className="callout green">
                <b>How to fix it</b>
                {visible(fix)}
              </p>
            )}
            {notes && <Notes {...notes} />}
            <NoteActions scanId={view.report.id} finding={finding} notes={notes} />
            <Facts
              rows={[
                ["Limits", limits],
                ["Frameworks", frameworks.length > 0 && frameworksText(finding)],
                ["Weakness", <code key="id">{oneLine(weakness)}</code>],
              ]}
            />
          </div>
          <div className="stack">
            {isShared(view) ? (
              <p className="note">A shared report leaves out the conversations.</p>
            ) : (
              <FailingTests scanId={view.report.id} tests={finding.tests} />
            )}
            <Link href={withQuery("/results", { weakness })}>All results for this weakness</Link>
          </div>
        </div>
      )}
    </details>
  );
}

function FailingTests({ scanId, tests }: { scanId: string; tests: readonly string[] }): ReactNode {
  const [testId = "", setTestId] = useState(tests[0]);
  const offered = tests.length > TESTS_OFFERED ? `the worst ${TESTS_OFFERED} of ` : "";
  return (
    <>
      <Select
        label={`Failing tests (${offered}${formatNumber(tests.length)})`}
        options={tests.slice(0, TESTS_OFFERED)}
        value={testId}
        onChange={({ target }) => setTestId(target.value)}
      />
      <ResultDetail scanId={scanId} testId={testId} />
    </>
  );
}
