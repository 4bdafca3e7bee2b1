import { type ReactNode, useEffect, useRef } from "react";
import { Link, Route, Switch, useLocation } from "wouter";
import { CorpusPage } from "./corpus/corpus-page.tsx";
import { ComparePage } from "./scans/compare-page.tsx";
import { NewScanPage } from "./scans/new-scan-page.tsx";
import { ScanPage } from "./scans/scan-page.tsx";
import { ScansPage } from "./scans/scans-page.tsx";
import { SchedulesPage } from "./scans/schedules-page.tsx";
import { AccountMenu } from "./session/account-menu.tsx";
import { useCan, useSession } from "./session/session.ts";
import { EditTargetPage, NewTargetPage } from "./targets/target-form.tsx";
import { TargetPage } from "./targets/target-page.tsx";
import { TargetsPage } from "./targets/targets-page.tsx";
import { AllowanceLeft } from "./team/allowance.tsx";
import { OperatorPage } from "./team/operator-page.tsx";
import { WorkspacePage } from "./team/workspace-page.tsx";
import { Page } from "./ui/page.tsx";
import { Brand } from "./ui/parts.tsx";

export function Shell(): ReactNode {
  const { me } = useSession();
  const can = useCan();
  const [path] = useLocation();
  const isShared = me.mode === "shared";
  const main = useRef<HTMLElement>(null);
  const sections = [
    { href: "/", name: "Scans", isCurrent: /^\/($|scans|new-scan|compare)/.test(path) },
    { href: "/targets", name: "Targets" },
    { href: "/schedules", name: "Schedules" },
    { href: "/corpus", name: "Corpus" },
    { href: "/workspace", name: "Workspace" },
    ...(isShared && can("listWorkspaces") ? [{ href: "/operator", name: "Operator" }] : []),
  ];

  // A new page starts at its top, for eyes and keyboard alike. A report's tabs are one page.
  const page = path.split("/").slice(0, 3).join("/");
  const shown = useRef(page);
  useEffect(() => {
    if (shown.current === page) return;
    shown.current = page;
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [page]);

  return (
    <>
      <header className="top">
        <a className="skip" href="#main">
          Skip to content
        </a>
        <Link href="/">
          <Brand />
        </Link>
        <nav aria-label="Main" className="tabs">
          {sections.map(({ href, name, isCurrent = path.startsWith(href) }) => (
            <Link key={href} href={href} aria-current={isCurrent ? "page" : undefined}>
              {name}
            </Link>
          ))}
        </nav>
        <AllowanceLeft />
        <AccountMenu />
      </header>
      <main id="main" ref={main} tabIndex={-1}>
        <Switch>
          <Route path="/" component={ScansPage} />
          {can("startScan") && <Route path="/new-scan" component={NewScanPage} />}
          <Route path="/scans/:id" nest>
            {({ id }) => <ScanPage key={id} scanId={id} />}
          </Route>
          <Route path="/compare" component={ComparePage} />
          <Route path="/targets" component={TargetsPage} />
          {can("addTarget") && <Route path="/targets/new" component={NewTargetPage} />}
          <Route path="/targets/:id">{({ id }) => <TargetPage key={id} targetId={id} />}</Route>
          {can("editTarget") && (
            <Route path="/targets/:id/edit">{({ id }) => <EditTargetPage targetId={id} />}</Route>
          )}
          <Route path="/schedules" component={SchedulesPage} />
          <Route path="/corpus" component={CorpusPage} />
          <Route path="/workspace" component={WorkspacePage} />
          {can("listWorkspaces") && <Route path="/operator" component={OperatorPage} />}
          <Route>
            <Page title="Nothing here" subtitle="This page does not exist, or your role cannot open it.">
              <Link href="/">Go to the scans</Link>
            </Page>
          </Route>
        </Switch>
      </main>
    </>
  );
}
