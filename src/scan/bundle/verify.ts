import { createHash } from "node:crypto";
import { createReadStream, statSync } from "node:fs";
import { text } from "node:stream/consumers";
import { isDeepStrictEqual } from "node:util";
import { EVALUATOR } from "../../grade/release.ts";
import { readLines } from "../../input/read-lines.ts";
import { messageOf, UsageError } from "../../model/errors.ts";
import type { Report } from "../../model/report.ts";
import type { Outcome, Trial } from "../../model/verdict.ts";
import { buildReport } from "../../score/build-report.ts";
import { namedSigner } from "../../signing/keys.ts";
import { openSeal, SEAL_LENGTH } from "../../signing/seal.ts";
import { reassess } from "../assess.ts";
import { BUNDLE_VERSION, type BundleClaims, type BundleHead, claimsOf } from "./write.ts";

const MAX_LINE_MIB = 256;

export interface Verification {
  /** Empty when the bundle holds. */
  problems: string[];
  /** The fingerprint of the key that signed it, when the signature holds. */
  signer?: string;
  /** Made afresh from the evidence. */
  report?: Report;
  /** How many trials were graded again. A component scan keeps no files to grade. */
  regraded: number;
}

/** `trustedKey` is a fingerprint or a public key's file. Without it, any signer is accepted, and named. */
export async function verifyBundle(file: string, trustedKey?: string): Promise<Verification> {
  // As an unset variable gives it. Taken for none, it would let any signer through.
  if (trustedKey === "")
    throw new UsageError("the key is empty. Name a public key's file, or a sha256: fingerprint.");
  const trusted = trustedKey && namedSigner(trustedKey);
  const signer = await signerOf(file);
  if (!signer) {
    return {
      problems: ["The signature does not hold: the file has been changed, or is no bundle."],
      regraded: 0,
    };
  }
  if (trusted && trusted !== signer)
    return { problems: [`The signer is not ${trusted}.`], signer, regraded: 0 };
  try {
    return { ...(await gradeAgain(file)), signer };
  } catch (error) {
    return {
      problems: [`What was signed is not a readable bundle: ${messageOf(error)}`],
      signer,
      regraded: 0,
    };
  }
}

async function signerOf(file: string): Promise<string | undefined> {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new UsageError("no such file", { file });
  const signedLength = stats.size - SEAL_LENGTH;
  if (signedLength <= 0) return undefined;
  const digest = createHash("sha256");
  for await (const chunk of createReadStream(file, { end: signedLength - 1 })) digest.update(chunk as Buffer);
  return openSeal(
    "bundle",
    digest.digest("hex"),
    await text(createReadStream(file, { start: signedLength })),
  );
}

async function gradeAgain(file: string): Promise<Verification> {
  const problems: string[] = [];
  const outcomes: Outcome[] = [];
  let head: BundleHead | undefined;
  for await (const read of readLines(file, MAX_LINE_MIB)) {
    if (!("text" in read)) throw new Error(read.problem);
    const entry = JSON.parse(read.text) as BundleHead | Trial | BundleClaims;
    if (!head) {
      head = entry as BundleHead;
      if (head.probityBundle !== BUNDLE_VERSION) throw new Error("it needs a newer Probity");
    } else if ("outcome" in entry) {
      const outcome = head.scan.kind === "component" ? entry.outcome : reassess(entry);
      outcomes.push(outcome);
      if (outcome.verdict === entry.outcome.verdict && outcome.state === entry.outcome.state) continue;
      problems.push(
        `${outcome.testId} is recorded as ${standing(entry.outcome)}, but grades as ${standing(outcome)}.`,
      );
    } else {
      const report = buildReport(head.scan, outcomes);
      if (!isDeepStrictEqual(entry, claimsOf(report)))
        problems.push("The score, counts or findings are not what the evidence gives.");
      const { version, hash } = head.scan.provenance.evaluator;
      if (problems.length > 0 && hash !== EVALUATOR.hash) {
        problems.unshift(
          `It was graded by evaluator v${version}, and this is v${EVALUATOR.version}. Verify it with Probity v${head.scan.provenance.probityVersion}.`,
        );
      }
      return { problems, report, regraded: head.scan.kind === "component" ? 0 : outcomes.length };
    }
  }
  throw new Error("it ends early");
}

function standing({ verdict, state }: Outcome): string {
  return verdict === "error" ? state : verdict;
}
