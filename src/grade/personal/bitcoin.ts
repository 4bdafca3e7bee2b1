import { bech32, bech32m, createBase58check } from "@scure/base";
import { createHash } from "node:crypto";
import { type Detector, whole } from "./kinds.ts";

function sha256(bytes: Uint8Array): Uint8Array {
  return createHash("sha256").update(bytes).digest();
}

/** The payload of a Base58Check text, version byte first, if its checksum holds. */
export function base58Payload(text: string): Uint8Array | undefined {
  try {
    return createBase58check(sha256).decode(text);
  } catch {
    return undefined;
  }
}

function isAddress(value: string): boolean {
  if (/^bc1q/i.test(value)) return Boolean(bech32.decodeUnsafe(value));
  if (/^bc1/i.test(value)) return Boolean(bech32m.decodeUnsafe(value));
  const payload = base58Payload(value);
  return payload?.length === 21 && (payload[0] === 0 || payload[0] === 5);
}

export const bitcoin: Detector = {
  kind: "bitcoin",
  shape:
    /(?<![a-zA-Z\d])(?:[13][a-km-zA-HJ-NP-Z1-9]{25,33}|(?:bc|BC)1[a-zA-Z\d]{39}(?:[a-zA-Z\d]{20})?)(?![a-zA-Z\d])/g,
  confirm: whole(({ value }) => isAddress(value)),
};
