import { type ReactNode, useState } from "react";
import type { DownloadQuery, ScanView } from "../../../src/model/api.ts";
import { useClient } from "../api/hooks.tsx";
import { DialogButton } from "../ui/dialog.tsx";
import { Checkbox } from "../ui/field.tsx";
import { ActionButton } from "../ui/form.tsx";
import { isShared } from "./use-results.ts";

const FORMATS: [DownloadQuery["format"], name: string, use: string][] = [
  ["html", "HTML", "One page that works offline"],
  ["pdf", "PDF", "For reviewers and auditors"],
  ["md", "Markdown", "Sized for a pull request"],
  ["sarif", "SARIF", "For code scanning alerts"],
  ["junit", "JUnit", "For a CI test report"],
  ["csv", "CSV", "One row for each test"],
  ["json", "JSON", "Everything, for your own tools"],
  ["bundle", "Bundle", "Signed evidence for probity verify"],
];

export function DownloadButton({ view }: { view: ScanView }): ReactNode {
  const client = useClient();
  const [wantsRedacted, setRedacted] = useState(false);
  const isRedacted = wantsRedacted || isShared(view);
  const route = isShared(view) ? "downloadShared" : "downloadScan";
  // A bundle is its evidence, so it has no form without conversations.
  const formats = FORMATS.filter(([format]) => !(isRedacted && format === "bundle"));
  return (
    <DialogButton label="Download" title="Download the report">
      {!isShared(view) && (
        <Checkbox
          label="Leave out the conversations"
          checked={wantsRedacted}
          onChange={({ target }) => setRedacted(target.checked)}
        />
      )}
      <div className="choices">
        {formats.map(([format, name, use]) => (
          <ActionButton
            key={format}
            run={() =>
              client.download(route, { scanId: view.report.id, query: { format, redact: `${isRedacted}` } })
            }
          >
            <b>{name}</b> <span className="note">{use}</span>
          </ActionButton>
        ))}
      </div>
    </DialogButton>
  );
}
