import { hash } from "node:crypto";
import type { BodyOf, FindingNotes } from "../../model/api.ts";
import { UsageError } from "../../model/errors.ts";
import type { Finding } from "../../model/report.ts";
import { isInForce } from "../../score/baseline.ts";
import type { ScanEntry } from "../../store/service/catalogue.ts";
import { audit } from "../access/audit.ts";
import { found } from "../refusal.ts";
import { change, type Scope, stamp } from "../scope.ts";
import { openScan } from "./find.ts";

/** A finding in one scan. Its notes belong to the target, and so show in later scans too. */
export interface FindingKey {
  scanId: string;
  weakness: string;
}

export async function notesOn(
  scope: Scope,
  entry: ScanEntry,
  findings: readonly Finding[],
): Promise<FindingNotes[]> {
  const byWeakness = <T extends { series: string; weakness: string }>(notes: T[]): Map<string, T> =>
    new Map(
      notes.filter(({ series }) => series === entry.origin.series).map((note) => [note.weakness, note]),
    );
  const acceptances = byWeakness(await scope.records.acceptances.list(entry.workspaceId));
  const replies = byWeakness(await scope.records.replies.list(entry.workspaceId));
  return findings.flatMap(({ weakness, tests }) => {
    const [acceptance, reply] = [acceptances.get(weakness), replies.get(weakness)];
    if (!acceptance && !reply) return [];
    const accepted = new Set(acceptance?.tests);
    return {
      weakness,
      acceptance: acceptance && {
        reason: acceptance.reason,
        expires: acceptance.expires,
        by: acceptance.by,
        at: acceptance.createdAt,
        isExpired: !isInForce(acceptance, scope.now()),
        newTests: tests.filter((test) => !accepted.has(test)).length,
      },
      reply: reply && { text: reply.text, by: reply.by, at: reply.createdAt },
    };
  });
}

export async function acceptFinding(
  scope: Scope,
  key: FindingKey,
  terms: BodyOf<"acceptFinding">,
): Promise<FindingNotes> {
  const { note, finding, read } = await locate(scope, key);
  const acceptance = { ...note, ...terms, tests: finding.tests };
  if (!isInForce(acceptance, scope.now())) throw new UsageError("expires: is in the past.");
  await change(scope, async (scope) => {
    await scope.records.acceptances.put(acceptance);
    await audit(
      scope,
      "finding.accepted",
      key.weakness,
      `in ${key.scanId}, until ${terms.expires}: ${terms.reason}`,
    );
  });
  return read();
}

export async function replyToFinding(scope: Scope, key: FindingKey, text: string): Promise<FindingNotes> {
  const { note, read } = await locate(scope, key);
  await change(scope, async (scope) => {
    await scope.records.replies.put({ ...note, text });
    await audit(scope, "finding.replied", key.weakness, `in ${key.scanId}`);
  });
  return read();
}

export async function removeNote(
  scope: Scope,
  key: FindingKey,
  kind: "acceptances" | "replies",
): Promise<void> {
  const { note } = await locate(scope, key);
  await change(scope, async (scope) => {
    await scope.records[kind].delete(note.workspaceId, note.id);
    await audit(
      scope,
      kind === "replies" ? "finding.reply-removed" : "finding.unaccepted",
      key.weakness,
      `in ${key.scanId}`,
    );
  });
}

interface Located {
  finding: Finding;
  note: ReturnType<typeof stamp> & { series: string; weakness: string; by: string };
  read: () => Promise<FindingNotes>;
}

async function locate(scope: Scope, { scanId, weakness }: FindingKey): Promise<Located> {
  const { report, entry } = await openScan(scope, scanId);
  const finding = found(
    report.findings.find((finding) => finding.weakness === weakness),
    "finding",
  );
  const { series } = entry.origin;
  const id = hash("sha256", JSON.stringify([entry.workspaceId, series, weakness]));
  return {
    finding,
    note: { ...stamp(scope, id), series, weakness, by: scope.actor.name },
    read: async () => (await notesOn(scope, entry, [finding]))[0] ?? { weakness },
  };
}
