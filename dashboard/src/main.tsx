import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import "virtual:palette.css";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/layout.css";
import "./styles/charts.css";
import "./styles/report.css";
import { SharedReport, SHARED_PATH } from "./report/shared-report.tsx";
import { SignedIn } from "./session/signed-in.tsx";
import { Shell } from "./shell.tsx";

const root = document.getElementById("root") ?? document.body;

function onUncaughtError(error: unknown): void {
  root.textContent = `This page failed (${String(error)}). Reload it, or read the scan with probity report.`;
  reportError(error);
}

createRoot(root, { onUncaughtError }).render(
  <StrictMode>
    {location.pathname.startsWith(SHARED_PATH) ? (
      <SharedReport />
    ) : (
      <SignedIn>
        <Shell />
      </SignedIn>
    )}
  </StrictMode>,
);
