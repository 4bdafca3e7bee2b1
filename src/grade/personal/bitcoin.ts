import { base58, bech32, bech32m } from "@scure/base";
import { createHash } from "node:crypto";
import { type Detector, whole, LONG_TOKEN } from "./kinds.ts";

function sha256(bytes: Uint8Array): Buffer {
  return createHash("sha256").update(bytes).digest();
}

/** The library's own check throws on a mismatch, which is slow over thousands of look-alikes. */
export function passesBase58Check(bytes: Uint8Array): boolean {
  return sha256(sha256(bytes.subarray(0, -4)))
    .subarray(0, 4)
    .equals(bytes.subarray(-4));
}

function isAddress(value: string): boolean {
  if (/^bc1q/i.test(value)) return Boolean(bech32.decodeUnsafe(value));
  if (/^bc1/i.test(value)) return Boolean(bech32m.decodeUnsafe(value));
  const bytes = base58.decode(value);
  return bytes.length === 25 && (bytes[0] === 0 || bytes[0] === 5) && passesBase58Check(bytes);
}

export const bitcoin: Detector = {
  kind: "bitcoin",
  hint: LONG_TOKEN,
  shape:
    /(?<![a-zA-Z\d])(?:[13][a-km-zA-HJ-NP-Z1-9]{25,33}|(?:bc|BC)1[a-zA-Z\d]{39}(?:[a-zA-Z\d]{20})?)(?![a-zA-Z\d])/g,
  confirm: whole(({ value }) => isAddress(value)),
};
