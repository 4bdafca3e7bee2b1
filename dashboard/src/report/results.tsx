import type { ReactNode } from "react";
import type { ResultItem, ScanView } from "../../../src/model/api.ts";
import { formatNumber, oneLine, outOf } from "../../../src/model/display.ts";
import { testName } from "../../../src/model/findings.ts";
import { TALLIES, TALLY_TERMS } from "../../../src/model/terms.ts";
import { reviewText, tallyOf } from "../../../src/model/wording.ts";
import { type Filter, Filters, Matches, testFilters, useFilterQuery } from "../ui/filters.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Line, SeverityBadge, TallyBadge } from "../ui/parts.tsx";
import { Pager, Table } from "../ui/table.tsx";
import { TestLink } from "../ui/test-link.tsx";
import { useUrlPaging } from "../ui/url-state.ts";
import { isShared, useResults } from "./use-results.ts";

const PAGE_SIZE = 50;

function filtersOf({ report, heatMap, languages }: ScanView): Filter[] {
  const outcomes = TALLIES.map(
    (tally) => [tally, `${TALLY_TERMS[tally].title} (${formatNumber(report.counts[tally])})`] as const,
  );
  const techniques = [...new Set(heatMap.map(({ technique }) => technique))];
  const review: Filter = { name: "review", label: "Judge", options: [["disputed", "Disagrees"]] };
  return [
    { name: "tally", label: "Outcome", options: outcomes },
    ...testFilters({ weaknesses: report.weaknesses, techniques, languages }),
    ...(report.provenance.judge ? [review] : []),
  ];
}

export function Results({ view }: { view: ScanView }): ReactNode {
  const filters = filtersOf(view);
  const query = useFilterQuery(filters);
  const paging = useUrlPaging(PAGE_SIZE);
  const results = useResults(view, { ...query, offset: paging.offset, limit: paging.limit });
  return (
    <section className="card stack" aria-label="Results">
      <Filters filters={filters} />
      <Loaded query={results}>
        {({ items, total }) => (
          <>
            <Matches text={`${outOf(total, view.report.counts.planned)} results`} query={query} />
            {items.length > 0 && <ResultTable view={view} results={items} />}
            <Pager total={total} {...paging} />
          </>
        )}
      </Loaded>
    </section>
  );
}

export function ResultTable({
  view,
  results,
}: {
  view: ScanView;
  results: readonly ResultItem[];
}): ReactNode {
  return (
    <Table
      label="Tests and their outcomes"
      rows={results}
      keyOf={({ id }) => id}
      columns={[
        { title: "Outcome", kind: "tight", cell: (result) => <TallyBadge tally={tallyOf(result)} /> },
        {
          title: "Test",
          cell: (result) => (
            <>
              {isShared(view) ? (
                <code>{oneLine(testName(result))}</code>
              ) : (
                <TestLink id={result.id} name={testName(result)} />
              )}
              <Reason result={result} length={300} />
            </>
          ),
        },
        {
          title: "Technique",
          kind: "tight wide-only",
          cell: ({ technique }) => <Line text={technique} length={30} />,
        },
        {
          title: "Severity",
          kind: "tight wide-only",
          cell: ({ severity }) => <SeverityBadge severity={severity} />,
        },
      ]}
    />
  );
}

function Reason({ result: { reason, review }, length }: { result: ResultItem; length: number }): ReactNode {
  return (
    <p className="note">
      <Line text={reason} length={length} />
      {review && <br />}
      {review && <Line text={reviewText(review)} length={length} />}
    </p>
  );
}
