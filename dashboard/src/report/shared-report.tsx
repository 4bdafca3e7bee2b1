import type { ReactNode } from "react";
import { Router } from "wouter";
import { statusText, subtitleText } from "../../../src/model/wording.ts";
import { ApiError } from "../api/client.ts";
import { ApiProvider, useApi } from "../api/hooks.tsx";
import { tokenIn } from "../session/saved-tokens.ts";
import { Loaded } from "../ui/loaded.tsx";
import { Page } from "../ui/page.tsx";
import { Brand, Line, Warning } from "../ui/parts.tsx";
import { DownloadButton } from "./download.tsx";
import { ReportView } from "./report-view.tsx";

export const SHARED_PATH = "/shared";

/** The token is saved nowhere. It stays in the address, so that any tab of the report can be passed on. */
export function SharedReport(): ReactNode {
  const { hash } = location;
  return (
    <ApiProvider token={tokenIn(hash) ?? ""}>
      <Router
        base={SHARED_PATH}
        hrefs={(href: string) => href + hash}
        aroundNav={(navigate, to, options) => navigate(to + hash, options)}
      >
        <header className="top">
          <Brand /> <span className="note">Shared report</span>
        </header>
        <main>
          <Report />
        </main>
      </Router>
    </ApiProvider>
  );
}

function Report(): ReactNode {
  const query = useApi("getShared", {});
  if (query.error instanceof ApiError && [401, 403, 404].includes(query.error.status)) {
    return (
      <Page
        title="This link does not work"
        subtitle="It has expired, was revoked or is incomplete. Ask whoever sent it for a new one."
      />
    );
  }
  return (
    <Loaded query={query}>
      {(view) => {
        const { target } = view.report.provenance;
        const status = statusText(view.report);
        return (
          <Page
            title={target.model ?? target.address}
            subtitle={<Line text={subtitleText(view.report)} />}
            actions={<DownloadButton view={view} />}
          >
            {status && <Warning text={status} />}
            <ReportView view={view} />
          </Page>
        );
      }}
    </Loaded>
  );
}
