import type Libsql from "libsql";

/** It may learn which C library it has from a diagnostic report, which would look up the peer of each open socket. */
export async function loadLibsql(): Promise<typeof Libsql> {
  const report: { excludeNetwork?: boolean } & object = process.report;
  const { excludeNetwork = false } = report;
  report.excludeNetwork = true;
  try {
    return (await import("libsql")).default;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "MODULE_NOT_FOUND") throw error;
    throw new Error(
      "SQLite is missing for this system. Install Probity again, with its optional dependencies",
    );
  } finally {
    report.excludeNetwork = excludeNetwork;
  }
}
