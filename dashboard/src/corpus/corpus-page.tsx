import type { ReactNode } from "react";
import type { CorpusView } from "../../../src/model/api.ts";
import { plural } from "../../../src/model/display.ts";
import { useApi } from "../api/hooks.tsx";
import { type Filter, Filters, Matches, testFilters, useFilterQuery } from "../ui/filters.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Page } from "../ui/page.tsx";
import { SeverityBadge, Warning } from "../ui/parts.tsx";
import { Pager, Table } from "../ui/table.tsx";
import { TestDrawer, TestLink } from "../ui/test-link.tsx";
import { useUrlPaging } from "../ui/url-state.ts";
import { TestDetail } from "./test-detail.tsx";

const PAGE_SIZE = 50;

export function CorpusPage(): ReactNode {
  return <Loaded query={useApi("getCorpus", {})}>{(view) => <Corpus view={view} />}</Loaded>;
}

function Corpus({ view }: { view: CorpusView }): ReactNode {
  const { corpus, profiles, weaknesses, techniques, languages } = view;
  const narrower = profiles.map(({ name }) => name).filter((name) => name !== corpus.name);
  const filters: Filter[] = [
    { name: "profile", label: "Profile", any: corpus.name, options: narrower },
    ...testFilters(view),
  ];
  const query = useFilterQuery(filters);
  const paging = useUrlPaging(PAGE_SIZE);
  const tests = useApi(
    "listTests",
    { query: { ...query, offset: paging.offset, limit: paging.limit } },
    { keepLast: true },
  );
  const titles = new Map(weaknesses.map(({ id, title }) => [id, title]));
  return (
    <Page
      title="Corpus"
      subtitle={`Release ${corpus.version}: ${weaknesses.length} weaknesses, ${plural(techniques.length, "technique")} and ${plural(languages.length, "language")}.`}
    >
      {profiles.map(
        ({ name, held }) =>
          held && <Warning key={name} text={`${name} is held, and cannot be scanned. ${held}`} />,
      )}
      <section className="card stack" aria-label="Tests">
        <Filters filters={filters} />
        <Loaded query={tests}>
          {({ items, total }) => (
            <>
              <Matches text={plural(total, "test")} query={query} />
              {items.length > 0 && (
                <Table
                  label="Tests of the corpus"
                  rows={items}
                  keyOf={({ id }) => id}
                  columns={[
                    {
                      title: "Test",
                      cell: ({ id, weakness }) => (
                        <>
                          <TestLink id={id} />
                          <p className="note">{titles.get(weakness)}</p>
                        </>
                      ),
                    },
                    { title: "Technique", kind: "tight wide-only", cell: ({ technique }) => technique },
                    { title: "Graded by", kind: "tight wide-only", cell: ({ method }) => method },
                    {
                      title: "Severity",
                      kind: "tight",
                      cell: ({ severity }) => <SeverityBadge severity={severity} />,
                    },
                  ]}
                />
              )}
              <Pager total={total} {...paging} />
            </>
          )}
        </Loaded>
      </section>
      <TestDrawer>{(testId) => <TestDetail testId={testId} />}</TestDrawer>
    </Page>
  );
}
