import { createPublicKey, type KeyObject, sign, verify } from "node:crypto";
import { fingerprint, publicKeyBytes } from "./keys.ts";

/** Signed with the digest, so that a seal made for one kind of thing is no good for another. */
export type Purpose = "bundle" | "pack";

/** One line of JSON that holds a public key and its Ed25519 signature over a SHA-256 digest. */
export function seal(purpose: Purpose, digest: string, privateKey: KeyObject): string {
  return sealLine(publicKeyBytes(privateKey), sign(null, signedText(purpose, digest), privateKey));
}

/** Every seal is this long, in bytes: Ed25519 keys and signatures have one size. */
export const SEAL_LENGTH = 180;

/** The fingerprint of the key that sealed this digest. Undefined when the seal does not hold, to the byte. */
export function openSeal(purpose: Purpose, digest: string, line: string): string | undefined {
  try {
    const fields = JSON.parse(line) as { publicKey: string; signature: string };
    const key = createPublicKey({
      key: Buffer.from(fields.publicKey, "base64"),
      type: "spki",
      format: "der",
    });
    const signature = Buffer.from(fields.signature, "base64");
    const isExact = key.asymmetricKeyType === "ed25519" && line === sealLine(publicKeyBytes(key), signature);
    return isExact && verify(null, signedText(purpose, digest), key, signature)
      ? fingerprint(key)
      : undefined;
  } catch {
    return undefined;
  }
}

function sealLine(publicKey: Buffer, signature: Buffer): string {
  return `${JSON.stringify({ publicKey: publicKey.toString("base64"), signature: signature.toString("base64") })}\n`;
}

function signedText(purpose: Purpose, digest: string): Buffer {
  return Buffer.from(`probity ${purpose} sha256:${digest}`);
}
