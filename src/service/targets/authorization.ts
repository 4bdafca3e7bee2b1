import type { TargetView } from "../../model/api.ts";
import { messageOf } from "../../model/errors.ts";
import type { Entry } from "../../store/service/collection.ts";
import type { StoredTarget } from "../../store/service/documents.ts";
import { Refusal } from "../refusal.ts";
import type { Service } from "../scope.ts";
import { callOut } from "./call.ts";

const PROOF_PATH = "/.well-known/probity-authorization.txt";

type Standing = Pick<TargetView, "authorized" | "authorization" | "proof">;

export function standingOf(service: Service, target: Entry<StoredTarget>): Standing {
  const { proof, origins, createdAt } = target;
  const host = new URL(origins[0] ?? "").hostname;
  const open = unvouched(service, target);
  if (open.length === 0) {
    return {
      authorized: true,
      authorization: service.local ? undefined : { by: "the server's operator", host, at: createdAt },
    };
  }
  // A single user's word does not carry over when the same data is served to a team.
  if (
    proof &&
    (proof.wasFetched || service.local) &&
    open.every((origin) => proof.origins.includes(origin))
  ) {
    return { authorized: true, authorization: { by: proof.by, host, at: proof.at } };
  }
  const urls = open.map((origin) => origin + PROOF_PATH);
  return {
    authorized: false,
    proof: service.local ? undefined : { urls, token: proofToken(service, target) },
  };
}

/** Returns the origins that serve the workspace's token, and fails unless all do that need to. */
export async function fetchProof(service: Service, target: Entry<StoredTarget>): Promise<string[]> {
  const origins = unvouched(service, target);
  if (service.local) return origins;
  for (const origin of origins) {
    const url = new URL(PROOF_PATH, origin);
    const unproven = (cause: string): Refusal =>
      new Refusal("conflict", `control is not shown by ${url.href}: ${cause}`);
    const { status, text } = await callOut(service, { method: "GET", url, headers: {} }).catch(
      (error: unknown) => {
        throw unproven(messageOf(error));
      },
    );
    if (status !== 200) throw unproven(`it answered HTTP ${status}.`);
    // A whole line, so that a page which merely quotes a visitor's words proves nothing.
    const token = proofToken(service, target);
    if (!text.split("\n").some((line) => line.trim() === token))
      throw unproven("no line of it is the token.");
  }
  return origins;
}

function unvouched({ network }: Service, { origins }: StoredTarget): string[] {
  return origins.filter((origin) => !network.vouchesFor(new URL(origin)));
}

function proofToken({ vault }: Service, { workspaceId }: Entry<StoredTarget>): string {
  return `probity-authorization=${vault.derive(`proof ${workspaceId}`).toString("hex")}`;
}
