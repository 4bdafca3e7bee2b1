import { createHash, type KeyObject } from "node:crypto";
import { join } from "node:path";
import { jsonText } from "../../model/json-text.ts";
import type { Report } from "../../model/report.ts";
import type { ScanRecord } from "../../model/scan.ts";
import type { Outcome } from "../../model/verdict.ts";
import { buildReport } from "../../score/build-report.ts";
import { ownPrivateKey, readPrivateKey } from "../../signing/keys.ts";
import { seal } from "../../signing/seal.ts";
import { defaultHome, type Store } from "../history.ts";

export const BUNDLE_VERSION = 1;
const CHUNK_LENGTH = 64 * 1024;

/** A bundle is JSON Lines: this, a `Trial` a line, the `BundleClaims`, and a seal over all the bytes before it. */
export interface BundleHead {
  probityBundle: typeof BUNDLE_VERSION;
  scan: ScanRecord;
}

export interface BundleClaims {
  claims: Pick<Report, "score" | "grade" | "band" | "confidence" | "counts"> & {
    findings: Pick<Report["findings"][number], "weakness" | "severity" | "tests">[];
  };
}

/** The key in `file`, or else the data folder's own. */
export function signingKey(file?: string, home: string = defaultHome()): KeyObject {
  return file === undefined ? ownPrivateKey(join(home, "signing-key.pem")) : readPrivateKey(file);
}

export function claimsOf({ score, grade, band, confidence, counts, findings }: Report): BundleClaims {
  const named = findings.map(({ weakness, severity, tests }) => ({ weakness, severity, tests }));
  return { claims: { score, grade, band, confidence, counts, findings: named } };
}

export async function* renderBundle(store: Store, scan: ScanRecord, key: KeyObject): AsyncIterable<string> {
  const digest = createHash("sha256");
  const outcomes: Outcome[] = [];
  // The recipe holds local paths, and proves nothing.
  const head: BundleHead = { probityBundle: BUNDLE_VERSION, scan: { ...scan, recipe: undefined } };
  let chunk = `${jsonText(head)}\n`;
  for await (const trial of store.trials(scan.id)) {
    outcomes.push(trial.outcome);
    chunk += `${jsonText(trial)}\n`;
    if (chunk.length < CHUNK_LENGTH) continue;
    digest.update(chunk);
    yield chunk;
    chunk = "";
  }
  chunk += `${jsonText(claimsOf(buildReport(scan, outcomes)))}\n`;
  yield chunk + seal("bundle", digest.update(chunk).digest("hex"), key);
}
