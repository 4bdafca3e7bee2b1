import type { ReactNode } from "react";
import { Link, Route, Switch, useLocation } from "wouter";
import type { ScanView } from "../../../src/model/api.ts";
import { formatNumber } from "../../../src/model/display.ts";
import { Findings } from "./findings.tsx";
import { Frameworks } from "./frameworks.tsx";
import { Overview } from "./overview.tsx";
import { Provenance } from "./provenance.tsx";
import { ResultDrawer } from "./result-detail.tsx";
import { Results } from "./results.tsx";
import { Weaknesses } from "./weaknesses.tsx";

/** A report's tabs. Its links are relative to the scan's page, or to the share link. */
export function ReportView({ view }: { view: ScanView }): ReactNode {
  const [path] = useLocation();
  const { findings, counts, frameworks, notice } = view.report;
  const tabs = [
    { href: "/", name: "Overview", Content: Overview },
    { href: "/findings", name: "Findings", count: findings.length, Content: Findings },
    { href: "/weaknesses", name: "Weaknesses", Content: Weaknesses },
    { href: "/results", name: "Results", count: counts.planned, Content: Results },
    ...(frameworks.length > 0 ? [{ href: "/frameworks", name: "Frameworks", Content: Frameworks }] : []),
    { href: "/provenance", name: "Provenance", Content: Provenance },
  ];
  return (
    <>
      <nav aria-label="Report" className="tabs ruled">
        {tabs.map(({ href, name, count }) => (
          <Link key={href} href={href} aria-current={href === path ? "page" : undefined}>
            {name} {count !== undefined && <span className="count">{formatNumber(count)}</span>}
          </Link>
        ))}
      </nav>
      <Switch>
        {tabs.map(({ href, Content }) => (
          <Route key={href} path={href}>
            <Content view={view} />
          </Route>
        ))}
      </Switch>
      <p className="note">{notice}</p>
      <ResultDrawer view={view} />
    </>
  );
}
